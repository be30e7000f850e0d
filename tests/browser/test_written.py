from support.cards import CASES, cases


def test_brython_and_cpython_read_what_people_write_alike(both_pythons):
    hands = [case["text"] for case in cases("written-cards")]
    files = sorted([*CASES.glob("records/*.gin"), *CASES.glob("rules/*.gin")])
    records = [path.read_text("utf-8") for path in files]
    plain, one_sided = (
        (CASES / f"records/{name}.gin").read_text("utf-8") for name in ("plain", "one-sided")
    )
    shown = "South discard KS\nNorth draw\nNorth knock\nNorth shows 9♣♥♠ 5-6-7♠ 10♣♦♠ AH"
    records += [plain + plain + "North wins", one_sided + shown, plain.replace("KH", "🂾 ob_type")]
    brython, cpython = both_pythons("written", hands, records)
    assert brython == cpython and len(cpython[1]) == len(records)

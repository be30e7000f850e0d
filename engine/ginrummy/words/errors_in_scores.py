"""What is wrong with a line of a score pad, or with its link, by the error's kind."""

SCORES = {
    "unknown-ending": "a deal ends in a knock, gin, Big Gin, an undercut or with no winner",
    "no-knocker": "say who knocked or went gin",
    "bad-count": "a hand's leftover points are from 0 to {most}, not {count}",
    "gin-with-count": "gin leaves no leftover points, not {count}",
    "over-the-limit": "a knock needs {limit} or less, not {count}",
    "gin-only": "under these rules only gin ends a deal",
    "no-big-gin": "these rules have no Big Gin",
    "not-doubled": "these rules never double a deal",
    "not-an-undercut": "{defender} against the knocker's {knocker} is no undercut",
    "too-many-lines": "a score pad holds {most} deals at most",
    "name-too-long": "a name may have {most} letters at most",
    "link-empty": "this link holds no score pad",
    "link-damaged": "this link is cut off or was changed, so its scores cannot be shown",
    "link-too-new": "this link was made by a newer release than this one",
}

"""The two cuts that speed a first visit: styles abridged, and functions compiled early."""

import pytest
import quickjs

from ginrummy_tools.bundle import eager
from ginrummy_tools.pages.abridging import abridged, with_styles_inline

PAGE = '<style>.styled{color:var(--star)}</style><p class="here"><script>add("later")</script>'


@pytest.mark.parametrize(
    "css",
    [
        "p{margin:.5em}",
        ".here>.later{top:0}",
        ".gone,.here{top:0}",
        ".here:not(.gone,:is(.lost)){top:0}",
        'a[href$=".pdf"]{top:0}',
        "@page{margin:0}@keyframes turn{0.5%{top:0}to{top:1px}}",
        ":root{--star:url('data:image/svg+xml;charset=utf-8,<svg/>')}",
    ],
)
def test_a_rule_that_may_apply_is_kept(css):
    assert abridged(css, PAGE) == css


@pytest.mark.parametrize(
    ("css", "kept"),
    [
        (".here .gone{top:0}p{top:0}.styled{top:0}", "p{top:0}"),
        (
            "@media print{.gone{top:0}}@media screen{.gone{top:0}p{top:0}}",
            "@media screen{p{top:0}}",
        ),
        (":root{--moon:url('a;b');--gap:1px}/*# sourceMappingURL=a.map */", ":root{--gap:1px}"),
    ],
)
def test_what_the_page_cannot_use_is_left_out(css, kept):
    assert abridged(css, PAGE) == kept


def test_a_sheet_that_is_not_given_stays_linked():
    ours, theirs = (f'<link rel="stylesheet" href="{name}">' for name in ("ours.css", "extra.css"))
    page = with_styles_inline(ours + theirs, {"ours.css": "p{top:0}"}.get)
    assert page == '<style data-abridges="ours.css">p{top:0}</style>' + theirs


def test_only_listed_functions_are_bracketed_and_they_work_as_before(monkeypatch):
    script = (
        'var $B={},$def=(f)=>f\n$B.open=function(){return "}"}\n$B.shut=function(){return 1}\n'
        'var modules={\n"one":(function(){return $def(function f$(a){return $def(function g$(){'
        'return a+$B.open()})})}),\n"two":(function(){return $def(function f$(){return 2})})}\n'
        'modules.one()("{")()+modules.two()()'
    )
    listed = {("runtime", "$B.open"), ("one", "f$"), ("one", "g$")}
    monkeypatch.setattr(eager, "listed", lambda: listed)
    marked = eager.bracketed(script)
    found = {name for name, start, _ in eager.functions(marked) if marked[start - 2] in "=("}
    assert found == listed and len(marked) == len(script) + 6
    assert quickjs.Context().eval(marked) == quickjs.Context().eval(script) == "{}2"

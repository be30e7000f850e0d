"""An exercise drawn by the build starts at its first press, and must hear that press once."""

import pytest
from selenium.webdriver import Keys


@pytest.mark.every_browser
def test_a_first_press_by_key_counts_once_when_the_code_is_already_here(tab, site):
    tab.open(site + "learn/counting/")
    for exercise in tab.all("gin-exercise")[:2]:
        exercise.find_element("css selector", "[data-key='digit:2']").send_keys(Keys.ENTER)
        tab.wait(lambda one=exercise: one.get_dom_attribute("data-state") == "ready")
        typed = "return arguments[0].shadowRoot.querySelector('.gin-typed-number').lastChild.data"
        assert tab.js(typed, exercise) == "2"

"""Keyboards, screen readers and zoom."""

import pytest

from app.rooms import DOORS
from bundler import PACKAGES
from tangledbank import GAMES
from tangledbank.core.luck import Luck
from tests.playing import new_match, played, steps

AXE = """async (runOnly) => {
  const screen = document.querySelector("dialog[open]") ?? document;
  const { violations } = await axe.run(screen, { runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 150)} ${node.failureSummary}`));
}"""

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

#: A laptop's window at 200%.
ZOOMED = {"width": 683, "height": 384}


def violations(tab):
    """What axe-core finds against WCAG 2.2 AA on this screen, in either theme."""
    if not tab.page.evaluate("'axe' in window"):
        tab.page.evaluate((PACKAGES / "axe-core/axe.min.js").read_text("utf-8") + ";0")
    found = []
    # The themes differ in colour alone.
    for theme, rules in (("dark", ["color-contrast", "link-in-text-block"]), ("light", WCAG)):
        tab.page.emulate_media(color_scheme=theme)
        found += tab.page.evaluate(AXE, rules)
    return found


def near_the_end(game, moves):
    length = sum(1 for _ in steps(new_match(game, 2), "easy"))
    return played(new_match(game, 2), "easy", moves=length - moves)


def press_on(tab, luck):
    """One decision, with the arrow keys and Enter."""
    for _ in range(1 + luck.below(3)):
        tab.page.keyboard.press(luck.choice(["ArrowRight", "ArrowLeft"]))
    assert tab.page.evaluate("document.activeElement.matches('[data-play]')")
    tab.page.keyboard.press("Enter")
    flags = tab.settled()
    assert not flags["problem"]
    assert tab.page.evaluate("document.getElementById('game').contains(document.activeElement)")
    return flags


@pytest.mark.parametrize("game", GAMES)
def test_a_game_begins_and_ends_by_keyboard_on_screens_that_axe_passes(tab, game):
    luck, found = Luck(game), []
    tab.open(new_match(game, 2, seed=5))
    for turn in range(12):
        flags = press_on(tab, luck)
        if turn == 8:
            found += violations(tab)
    assert int(flags["moves"]) > 2
    tab.open(near_the_end(game, 4))
    found += violations(tab)
    for _ in range(300):
        if "over" in press_on(tab, luck):
            break
    assert tab.page.is_visible("#scores") and tab.page.text_content("#announcer")
    found += violations(tab)
    tab.press("Rules")
    assert found + violations(tab) == []


def test_axe_passes_the_pages_own_screens(tab):
    found = violations(tab.visit())
    routes = [
        ["Climate"],
        ["Play", "Share"],
        ["QR code"],
        ["Close", "Menu"],
        ["Stewards and bots…"],
        ["Close", "Share", "Give each player their own view"],
        ["I’m the host", "Host’s desk"],
        ["Close the turn", "Menu", "Watch the replay"],
        ["Menu", "My games"],
    ]
    for route in routes:
        for name in route:
            tab.press(name, exact=name in ("Play", "Close"))
        found += violations(tab)
    assert found == []


def test_at_double_zoom_every_game_reflows_and_can_be_played(new_tab):
    tab = new_tab(ZOOMED)
    for game in GAMES:
        tab.open(played(new_match(game, 3), "easy", moves=30))
        for _ in zip(range(6), tab.clicks(), strict=False):
            assert tab.page.evaluate("document.getElementById('game').scrollWidth") <= 683


def test_axe_passes_every_room(tab):
    code = played(new_match("habitat", 2), "easy", moves=40).to_code()
    inner = {"debrief": code, "lesson": "climate", "reference": "mutations", "lab": "climate"}
    inner["join"] = "1024-YX0P"
    found = []
    for room in DOORS:
        tab.visit(f"#r={room}" + (f"/{inner[room]}" if room in inner else ""))
        assert not tab.settled()["problem"]
        found += [f"{room}: {violation}" for violation in violations(tab)]
    assert found == []

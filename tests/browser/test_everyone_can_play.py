"""Keyboards, screen readers and zoom. The lesson's and the lab's tests check the rooms in use."""

import pytest

from app.rooms import DOORS
from tangledbank import GAMES
from tangledbank.core.luck import Luck
from tangledbank.games import LESSONS
from tests.browser.access import ZOOMED, check_reflow, check_screen, enter, tab_to
from tests.playing import new_match, played

MOST_PRESSES = 400


def press_on(tab, luck):
    """One decision, with the arrow keys and Enter."""
    for _ in range(1 + luck.below(3)):
        tab.page.keyboard.press(luck.choice(["ArrowRight", "ArrowLeft"]))
    assert tab.page.evaluate("document.activeElement.matches('[data-play]')")
    return enter(tab)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_of_one_round_is_set_up_and_played_to_its_end_by_keyboard(warm_tab, game):
    tab, luck, keyboard = warm_tab, Luck(game), warm_tab.page.keyboard
    tab_to(tab, GAMES[game].title)
    while tab.page.evaluate("document.activeElement.name") != "seed":
        keyboard.press("Shift+Tab")
    keyboard.type("5")
    check_screen(tab)
    enter(tab)
    tab_to(tab, "Menu", "Shift+Tab")
    tab_to(tab, "Finish after")
    tab_to(tab, "Make")
    for press in range(MOST_PRESSES):
        if "over" in press_on(tab, luck):
            break
        if press == 8:
            check_screen(tab)
    assert tab.page.is_visible("#scores") and tab.page.text_content("#announcer")
    check_screen(tab)
    tab_to(tab, "Rules", "Shift+Tab")
    check_screen(tab)
    keyboard.press("Escape")


@pytest.mark.parametrize("game", GAMES)
def test_at_double_zoom_a_lessons_table_can_be_played_and_projected(warm_tab, game):
    match = new_match(game, 3, **LESSONS[game].preset.options)
    tab = warm_tab.resized(ZOOMED).open(played(match, "easy", moves=30))
    for _ in zip(range(5), tab.clicks(), strict=False):
        check_reflow(tab)
    check_screen(tab)
    tab.press("Menu")
    tab.press("Projector view")
    check_screen(tab)
    tab.press("Back to the table")


def test_axe_passes_the_pages_own_screens_at_double_zoom(warm_tab):
    tab = warm_tab.resized(ZOOMED).open(played(new_match("climate"), moves=2))
    routes = [
        ["Share"],
        ["QR code"],
        ["Close", "Menu"],
        ["Stewards and bots…"],
        ["Close", "Menu", "Take back a move…"],
        ["Close", "Menu", "Finish after"],
        ["Close", "Menu", "Open a link"],
        ["Close", "Menu", "Who is at this device…"],
        ["Close", "Share", "Give each player their own view"],
        ["I’m the host", "Host’s desk"],
        ["Close the turn", "Whole story"],
        ["Close", "Menu", "Watch the replay"],
        ["Menu", "My games"],
        ["About"],
    ]
    for route in routes:
        for name in route:
            tab.press(name, exact=name == "Close")
        check_screen(tab)
    tab.press("Close", exact=True)


@pytest.mark.parametrize("room", DOORS)
def test_axe_passes_a_room_at_double_zoom(warm_tab, room):
    inner = {"join": "/1024-YX0P", "reference": "/mutations"}
    tab = warm_tab.resized(ZOOMED).visit(f"#r={room}{inner.get(room, '')}")
    tab.page.wait_for_selector(f".room.{room}")
    check_screen(tab)

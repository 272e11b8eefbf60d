"""The guided games, and a lesson from class list to comparison, in the single file."""

import io

import zxingcpp
from PIL import Image

from bundler import SITE
from tangledbank import GAMES, Match
from tangledbank.games import TUTORIALS
from tests.browser.tab import PHONE

SINGLE_FILE = (SITE.parent / "tangled-bank.html").as_uri()
CLASS = "Name\nKing, Ada\nOkri, Ben\nLee, Cy\n\nFox, Dot\nRay, Eve\nCruz, Zoë\nKing, Ada\n"


# The rival's pauses are for people to follow.
HURRY = """() => {
  const later = bridge.later;
  bridge.later = (command) => later(command, 0);
}"""


def test_each_guided_game_is_walked_by_keyboard_on_a_phone(new_tab):
    tab = new_tab(PHONE, site=SINGLE_FILE).visit()
    tab.page.evaluate(HURRY)
    tab.press("Learn to play")
    for game, rules in GAMES.items():
        flags = tab.press(f"Guided game of {rules.title}")
        while "over" not in flags:
            tab.page.evaluate("document.querySelector('[data-hint]').focus()")
            tab.page.keyboard.press("Enter")
            flags = tab.settled()
        assert TUTORIALS[game].farewell in tab.page.inner_text("#guide")
        tab.press("Learn more")


def test_a_lesson_runs_from_class_list_to_comparison(new_tab):
    tab = new_tab(site=SINGLE_FILE).visit()
    page = tab.page
    for door in ("For teachers", "Habitat", "Set up a class"):
        tab.press(door)
    page.get_by_label("Paste the class list").fill(CLASS)
    assert "6 pupils at 2 tables" in page.inner_text("#preview")
    tab.press("Make the tables")
    picture = Image.open(io.BytesIO(page.locator("#tables svg").first.screenshot()))
    scanned = zxingcpp.read_barcode(picture.resize((528, 528))).text
    typed = page.locator("#tables code").last.inner_text().lower()
    tab.press("Start", exact=True)
    page.go_back()
    page.wait_for_selector("#tables")

    links = []
    for seed, code in enumerate((scanned, typed)):
        tab.press("Another game" if links else "Start", exact=True)
        page.get_by_label("Link or code").fill(code)
        tab.press("Open", exact=True)
        if code == typed:
            tab.press("Play", exact=True)
        for step in ("Menu", "Finish after this turn", "Make turn 1 the last"):
            tab.press(step)
        list(tab.clicks(seed))
        links.append(page.url)

    for door in ("Another game", "For teachers", "Compare tables"):
        tab.press(door)
    page.get_by_label("The tables’ links").fill("\n".join(links))
    tab.press("Compare", exact=True)
    for words in ("Table 1", "Table 2", *Match.from_code(scanned).names):
        assert words in page.inner_text(".room")

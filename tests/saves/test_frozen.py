"""Released codes and stored games open, whole, for ever. Never edit one to make this pass."""

import json

import pytest

from tangledbank import GAMES, Match
from tangledbank.saves import record
from tests.app.screen import Screen
from tests.saves import freeze

FROZEN = json.loads(freeze.FROZEN.read_text("utf-8"))


@pytest.mark.parametrize("entry", FROZEN, ids=lambda entry: "{game} {moment}".format(**entry))
def test_a_frozen_code_reaches_its_state_and_its_turn_link_fits(entry):
    match = Match.from_code(entry["code"])
    assert freeze.reached(match) == entry["reaches"]
    assert freeze.scores_on_the_way(entry["code"]) == entry["trail"]
    assert (match.customs == freeze.CUSTOMS) == entry["moment"].startswith("easy")
    assert record.read_either(entry["turn"]).extending(match.to_record()) == match.to_record()


def test_every_game_and_revision_is_frozen():
    revisions = {(game, n + 1) for game, rules in GAMES.items() for n in range(rules.revision)}
    assert {(entry["game"], entry["revision"]) for entry in FROZEN} == revisions


def test_a_stored_game_opens():
    code = FROZEN[1]["code"]
    stored = {
        "code": code,
        "role": "1",
        "unshared": 3,
        "changed": 1,
        "title": "Old",
        "standing": "",
    }
    screen = Screen(storage={f"game/{Match.from_code(code).id}-0a1b2c3d": json.dumps(stored)})
    assert "3 moves not shared" in screen.text()
    assert freeze.reached(screen.press("Old").match) == FROZEN[1]["reaches"]
    assert screen.page.sitting.role == 1


def test_the_docs_list_the_types_that_are_packed():
    assert freeze.PACKED_TYPES.read_text("utf-8") == freeze.packed_types()

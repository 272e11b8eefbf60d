"""Extinction, the three endings and the score."""

import pytest

from tangledbank.games.habitat.rules.events import Cause, Ending, Founded, WentExtinct
from tangledbank.games.habitat.rules.moves import Adapt, EndTurn
from tangledbank.games.habitat.rules.scoring import Score
from tests.games.habitat.tables import card, genome, happened, lived, player, table

DOOMED = (1, "Grazing", "Running", "Spines", "evasion-20")


def pass_turn(match):
    turn = match.state.turn
    while match.to_act and match.state.turn == turn:
        match.play(match.to_act[0], EndTurn())


def test_the_score_counts_cards_population_and_species():
    shared = ["Grazing", "Running", "Spines", "Horns", "Venom", "Pouch", "Armour"]
    ada = player((30, *shared), (11, *shared, "Blubber", "Mimicry"), hand=["Flying"])
    assert Score.of(ada) == (18, 41, 40)
    assert table(ada).scores == (99,)


def test_a_species_loses_no_more_than_it_has_and_suffers_nothing_once_dead():
    tally, _ = lived(player((2,)), 1, 9, heat=0)
    assert (tally.terms, tally.after) == (((Cause.BORN, 1), (Cause.EATEN, -3)), 0)


def test_an_extinct_player_discards_stops_acting_and_still_scores_their_cards():
    ada = player(DOOMED, hand=["Horns"])
    match = table(ada, player((500,), hand=["Venom"]))
    pass_turn(match)
    assert happened(match, WentExtinct) == [WentExtinct(0)]
    assert not ada.hand and card("Horns") in match.state.discards
    assert match.scores[0] == 8
    for _ in range(3):
        assert match.to_act == (1,)
        pass_turn(match)


def test_the_game_ends_when_all_are_extinct_and_the_most_cards_win():
    match = table(player(DOOMED), player((1, "evasion-20")))
    pass_turn(match)
    assert (match.state.ending, match.winners) == (Ending.EXTINCTION, (0,))


def test_ties_are_shared():
    match = table(player(DOOMED), player(DOOMED))
    pass_turn(match)
    assert match.winners == (0, 1)


@pytest.mark.parametrize(("length", "turns"), [("full", 50), ("short", 15)])
def test_the_game_ends_after_its_last_turn_is_played(length, turns):
    match = table(player((5000,), hand=["Horns"]), length=length)
    for _ in range(turns):
        match.play(0, EndTurn())
    assert (match.to_act, match.state.turn, match.state.ending) == ((), turns, Ending.TIME)


def test_the_game_ends_with_the_turn_in_which_the_last_playable_card_goes():
    match = table(player((90,), hand=["Horns"]), player((90, "Spines"), hand=["Spines"]))
    match.state.deck = []
    pass_turn(match)
    match.play(0, Adapt(card("Horns")))
    match.play(0, EndTurn())
    assert match.to_act == (1,)
    match.play(1, EndTurn())
    assert (match.state.turn, match.state.ending) == (2, Ending.CARDS)


def test_with_the_comeback_an_extinct_player_plays_on_the_same_turn_with_new_founders():
    ada = player(DOOMED, hand=["Horns"])
    match = table(ada, comeback=True)
    pass_turn(match)
    assert (match.to_act, match.state.turn, len(ada.hand)) == ((0,), 2, 5)
    assert card("Horns") not in ada.hand
    assert ada.groups[0].genome == genome("Grazing", "Running")
    founders = happened(match, Founded)[-1]
    assert (founders.returning, founders.size, founders.who.number) == (True, 15, 1)
    assert Score.of(ada) == (8, 15, 20)

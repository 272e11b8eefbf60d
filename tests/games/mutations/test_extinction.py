"""The Extinction phase, the last round and the score."""

import pytest

from tangledbank.games.mutations.rules.events import Dealt, Died, RolledOff, RoundBegan
from tangledbank.games.mutations.rules.moves import Diverge, Feed, Lose, Mutate, Pass
from tangledbank.games.mutations.rules.state import Step
from tests.games.mutations.positions import (
    FILLER,
    developing,
    feeding,
    happened,
    row,
    settled,
    tokens,
)
from tests.playing import played


def dealt(match):
    return [(deal.seat, deal.count) for deal in happened(match, Dealt)]


def extinction(match, last=False):
    match.state.step = Step.EXTINCTION
    match.state.last_round = match.state.round if last else None
    return settled(match)


def test_only_a_fully_fed_animal_survives():
    match = feeding("[HBW]:2,1,0", "[HBW]:1,1,1")
    assert (row(match, 0), row(match, 1)) == ("[HBW]", "")
    assert match.state.players[1].discards == 4


def test_a_species_that_shrinks_to_one_animal_can_mutate_again():
    assert feeding("[]", "[]:1,0").refusal(1, Mutate(0)) is None


def test_survivors_keep_only_their_parasites():
    match = feeding("[Carnivorous]:2spa", "[]:1pp")
    assert tokens(match, 0, 0) == "0p"


def test_the_most_infested_species_loses_an_infested_animal():
    match = feeding("[]:1pp,1p,1 []:1p", "[]:1pp")
    assert match.legal_moves(0) == [Lose(0, 0), Lose(0, 1)]
    assert "must carry" in match.refusal(0, Lose(0, 2))
    assert "the most" in match.refusal(0, Lose(1, 0))
    match.play(0, Lose(0, 1))
    assert (tokens(match, 0, 0), tokens(match, 1, 0)) == ("0pp,0", "0pp")


def test_every_tied_player_loses_one_animal_shelter_or_not():
    match = feeding("[]:1pp,1p,1", "[]:1sppp", "[]:1ppp []:1ppp")
    match.play(0, Lose(0, 0))
    assert match.legal_moves(2) == [Lose(0, 0), Lose(1, 0)]
    match.play(2, Lose(1, 0))
    assert [row(match, seat) for seat in range(3)] == ["[]x2", "", "[]"]


def test_without_parasites_nothing_dies_of_them():
    assert not happened(feeding("[]:1", "[]:1"), Died)


def test_parasites_strike_before_hunger_and_may_take_the_starving():
    match = feeding("[]:1p,0p []:0", "[]:1")
    match.play(0, Lose(0, 1))
    assert [death.cause for death in happened(match, Died)] == ["parasites", "hunger"]
    assert row(match, 0) == "[]"


def test_a_shared_trait_is_discarded_with_its_last_carrier():
    match = developing("[Running]", "[]", decks=[5, 0], divergence=True)
    match.play(0, Diverge(0))
    player = match.state.players[0]
    player.row[1].animals[0] = player.row[1].animals[0]._replace(food=1)
    assert (row(extinction(match), 0), player.discards) == ("[Running]", 1)
    assert (row(extinction(match), 0), player.discards) == ("", 3)


def test_each_player_is_dealt_two_more_cards_than_they_have_animals():
    assert dealt(feeding("[]:1,1,1 []:1,1 []:1", "[]:1")) == [(0, 8), (1, 3)]


def test_new_cards_go_under_the_deck():
    deck = feeding("[]:1", "[]:1", decks=[2]).state.players[0].deck
    assert (len(deck), deck[-2:]) == (5, [FILLER] * 2)
    assert deck[:2] != [FILLER] * 2


def test_a_short_deck_is_dealt_one_card_at_a_time_and_the_next_round_is_the_last():
    match = feeding("[]:1,1,1 []:1,1 []:1", "[]:1", main=7)
    assert dealt(match) == [(0, 4), (1, 3)]
    assert (happened(match, RoundBegan), match.to_act) == ([RoundBegan(2, 1, True)], (1,))
    assert played(match).state.round == 2


def test_the_deal_starts_with_the_first_player_of_the_round_that_ends():
    assert dealt(feeding("", "", "", main=4)) == [(0, 2), (1, 1), (2, 1)]


def test_a_player_with_nothing_restarts_with_ten_cards():
    assert dealt(feeding("[]", "[]", "[]:1", decks=[0, 1, 0])) == [(0, 10), (1, 2), (2, 3)]


@pytest.mark.parametrize(("main", "last"), [(6, True), (7, False)])
def test_a_deck_that_runs_out_exactly_starts_the_last_round(main, last):
    assert happened(feeding("[]:1", "[]:1", main=main), RoundBegan)[0].last == last


def test_a_deck_emptied_by_a_birth_makes_the_next_round_the_last():
    match = feeding("[Viviparous]:1 []", "[]:1", food=1, main=1)
    match.play(0, Feed(0, 0))
    assert (match.state.round, match.state.last_round) == (2, 2)


def test_animals_traits_and_extra_food_score_and_unplayed_cards_do_not():
    match = developing("[Carnivorous, HBW]:3 [Swimming]:1 []:1,1", "[Obligate]:1 [Metabolic]:2,2")
    extinction(match, last=True)
    assert (match.scores, match.winners) == ((8 + 3 + 2, 6 + 2 + 1), (0,))
    assert not dealt(match)
    assert match.refusal(0, Pass()) == "The game is over."


def test_the_larger_discard_pile_breaks_a_tie():
    match = extinction(developing("[]:1", "[]:1,0"), last=True)
    assert (match.winners, happened(match, RolledOff)) == ((1,), [])


@pytest.mark.parametrize("seed", "abcdefgh")
def test_dice_break_a_tie_that_remains(seed):
    match = developing("[]:1", "[]:0", "[]:1")
    match.state.seed = seed
    *draws, decider = happened(extinction(match, last=True), RolledOff)
    assert all(len({roll for _, roll in draw.rolls}) == 1 for draw in draws)
    rolls = dict(decider.rolls)
    assert set(rolls) == {0, 2} and rolls[0] != rolls[2]
    assert match.winners == (max(rolls, key=rolls.get),)

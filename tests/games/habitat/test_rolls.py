"""Births and predators."""

import pytest

from tangledbank.games.habitat.rules import growth
from tangledbank.games.habitat.rules.events import Cause, Tally
from tangledbank.games.habitat.rules.moves import EndTurn
from tests.games.habitat.tables import Dice, genome, happened, lived, player, table


def test_a_turn_adds_births_and_takes_away_prey():
    ada = player((25, "level=1"))
    [tally] = lived(ada, 3, 7)
    assert (tally.births.dice, tally.hunt.die) == (((4, 3),), (10, 7))
    assert (tally.before, tally.terms) == (25, ((Cause.BORN, 3), (Cause.EATEN, -7)))
    assert tally.after == ada.population == 21


@pytest.mark.parametrize(
    ("generations", "dice"),
    [
        *enumerate([(4,), (6,), (8,), (10,), (10, 4), (10, 6), (10, 8), (10, 10), (10, 10, 4)]),
        (13, (10, 10, 10, 6)),
        (-2, (4,)),
    ],
)
def test_generations_choose_the_dice(generations, dice):
    assert growth.growth_dice(generations) == dice


@pytest.mark.parametrize(
    ("cards", "size", "dice"),
    [
        ("collection+3 generations+1", 29, [6, 6]),
        ("collection+3 generations+1", 30, [6]),
        ("collection+3 generations+4", 29, [10, 4, 10, 4]),
    ],
)
def test_collection_doubles_the_dice_of_a_species_below_ten_times_it(cards, size, dice):
    luck = Dice(1, 1, 1, 1)
    growth.births(genome(cards), size, False, luck)
    assert luck.asked == dice


def test_collection_looks_at_the_species_and_not_the_whole_population():
    ada = player((40, "collection+2"), (15, "collection+2", "x", "y"))
    large, small = lived(ada, 1, 1, 1, 1, 1)
    assert (large.births.doubled, small.births.doubled) == (False, True)


def test_food_level_chooses_the_predator_die():
    assert [growth.predator_die(level) for level in range(6)] == [10, 10, 8, 6, 4, 4]
    assert genome("level=0").level == 1


@pytest.mark.parametrize(("evasion", "die", "lost"), [("+3", 7, 4), ("+3", 2, 0), ("-2", 3, 5)])
def test_evasion_is_taken_from_the_predator_roll(evasion, die, lost):
    assert growth.hunt(genome(f"evasion{evasion}"), Dice(die)).total == lost


@pytest.mark.parametrize(("die", "gained"), [(5, 3), (4, 2)])
@pytest.mark.parametrize("rivals", [[2], [2, 2, 1]])
def test_competition_halves_growth_once_rounding_up(die, gained, rivals):
    [tally] = lived(player((25, "level=2 generations+1")), die, 1, rivals=rivals)
    assert tally.terms[0] == (Cause.BORN, gained)


def test_competition_halves_after_collection_doubles():
    ada = player((25, "level=1 collection+3 evasion+1"))
    lived(ada, 3, 4, 1, rivals=[1])
    assert ada.population == 29


def test_level_five_does_not_compete_with_level_four():
    [tally] = lived(player((25, "level=5")), 4, 1, rivals=[4])
    assert not tally.births.halved


def second_turn(*players):
    match = table(*players)
    while match.state.turn == 1:
        match.play(match.to_act[0], EndTurn())
    return match, [tally.births.halved for tally in happened(match, Tally)]


def test_a_player_does_not_compete_with_their_own_species():
    _, halved = second_turn(player((25, "level=2"), (25, "level=2", "x", "y")), player((25,)))
    assert halved == [False] * 3


def test_a_rival_competes_on_the_turn_it_dies_and_not_afterwards():
    match, halved = second_turn(player((1, "level=2 evasion-9")), player((90, "level=2")))
    assert halved == [True, True] and not match.state.players[0].groups
    match.play(1, EndTurn())
    assert not happened(match, Tally)[-1].births.halved


def test_births_come_before_predators():
    ada = player((1,))
    lived(ada, 4, 4)
    assert ada.population == 1

"""The climate, its losses and the disasters."""

from itertools import pairwise

import pytest

from tangledbank.games.habitat.rules import rolls
from tangledbank.games.habitat.rules.cards import Kind
from tangledbank.games.habitat.rules.events import Cause, ClimateRolled, DisasterStruck, TurnBegan
from tangledbank.games.habitat.rules.moves import EndTurn
from tangledbank.games.habitat.rules.weather import Disaster, Weather, heat_loss, water_loss
from tests.games.habitat.tables import Dice, founded, genome, imagined, lived, player, table


def state_at(heat=5, water=5):
    state = founded().state
    state.weather = Weather(heat, water)
    return state


def long_game(seed=1, **options):
    match = table(player((5000,)), player((5000,)), seed=seed, **options)
    while match.to_act:
        match.play(match.to_act[0], EndTurn())
    return match


def turns_of(match, kind):
    turns, turn = [], 0
    for event in match.events(None):
        turn = event.turn if isinstance(event, TurnBegan) else turn
        turns += [(turn, event)] * isinstance(event, kind)
    return turns


@pytest.mark.parametrize(("die", "after"), [(1, (4, 5)), (2, (6, 5)), (3, (5, 4)), (4, (5, 6))])
def test_the_first_die_is_the_change_and_the_second_the_delay(die, after):
    state = state_at()
    rolls.change_climate(state, Dice(die, 3), [])
    assert (state.weather, state.next_change) == (after, state.turn + 3)


def test_the_climate_is_first_rolled_on_turn_two_and_then_once_after_each_delay():
    changes = turns_of(long_game(), ClimateRolled)
    assert changes[0][0] == 2 and len(changes) > 12
    assert all(later == turn + roll.delay for (turn, roll), (later, _) in pairwise(changes))


def test_a_level_stops_at_the_end_of_its_track_and_the_timer_still_restarts():
    state = state_at(heat=10)
    rolls.change_climate(state, Dice(2, 4), [])
    assert (state.weather, state.next_change) == ((10, 5), state.turn + 4)


def test_losses_use_the_new_climate():
    matches = (table(player((90,)), seed=seed) for seed in range(20))
    for match in matches:
        match.play(0, EndTurn())
        terms = dict(match.state.players[0].tallies[0].terms)
        heat = match.state.weather.heat
        assert (terms.get(Cause.COLD), terms.get(Cause.HEAT)) == {
            4: (-1, None),
            5: (None, None),
            6: (None, -1),
        }[heat]


def test_heat_losses_double_with_each_step_from_five():
    losses = [heat_loss(genome(), heat) for heat in range(11)]
    assert losses == [16, 8, 4, 2, 1, 0, 1, 2, 4, 8, 16]


@pytest.mark.parametrize(
    ("cards", "heat", "lost"),
    [
        ("heat+3 cold+1", 9, 5),
        ("heat+3 cold+1", 2, 3),
        ("heat+3", 6, 0),
        ("cold-2", 4, 3),
        ("cold-2", 5, 0),
        ("cold-2", 6, 1),
    ],
)
def test_each_survival_changes_the_loss_on_its_own_side(cards, heat, lost):
    assert heat_loss(genome(cards), heat) == lost


@pytest.mark.parametrize(
    ("food", "locomotion", "losses"),
    [
        ("needs-trees", "land", {7: 0, 8: 10, 9: 10, 10: 30, 3: 0, 2: 10, 0: 10}),
        ("", "land", {9: 0, 10: 20, 0: 0}),
        ("", "water", {10: 0, 1: 0, 0: 20}),
        ("", "land water", {10: 0, 0: 0}),
        ("", "water needs-water", {3: 0, 2: 10, 0: 30, 8: 0, 10: 0}),
        ("", "land water needs-water", {2: 10, 0: 10}),
        ("needs-trees", "land needs-trees", {8: 10, 2: 10}),
        ("needs-trees", "water needs-water", {2: 10}),
    ],
)
def test_water_losses(food, locomotion, losses):
    animal = genome(f"level=1 {food}").gaining(0, imagined(locomotion, Kind.LOCOMOTION))
    assert {water: water_loss(animal, water) for water in losses} == losses


def test_the_tree_loss_ends_only_when_neither_card_needs_trees():
    climber = genome("Fruit eating", "Climbing", "Grazing")
    assert water_loss(climber, 8) == 10
    assert water_loss(genome("Fruit eating", "Climbing", "Grazing", "Running"), 8) == 0


def test_an_adaptation_can_give_access():
    assert water_loss(genome("Grazing", "Running", "Diving reflex"), 10) == 0


def test_losses_add_up_in_order_and_extreme_water_brings_no_gain():
    [tally] = lived(player((99, "level=1 needs-trees")), 1, 2, heat=8, water=10, meteors=1)
    causes = (Cause.BORN, Cause.EATEN, Cause.METEOR, Cause.HEAT, Cause.FLOOD)
    assert tally.terms == tuple(zip(causes, (1, -2, -10, -4, -30), strict=True))
    [tally] = lived(player((25, "water needs-water")), 2, 2, water=10)
    assert tally.after == 25


def struck(state, *faces):
    dice = Dice(*faces)
    disasters = rolls.strike(state, dice, [])
    assert not dice.faces
    return disasters


@pytest.mark.parametrize(("faces", "heat"), [((1, 1), 1), ((2,), 6), ((10,), 6)])
def test_a_disaster_follows_the_ordinary_change_on_a_one(faces, heat):
    state = state_at()
    rolls.change_climate(state, Dice(2, 1), [])
    struck(state, *faces)
    assert state.weather.heat == heat


@pytest.mark.parametrize(("die", "after"), [(1, (0, 6)), (2, (9, 6)), (3, (4, 1)), (4, (4, 10))])
def test_four_disasters_move_a_level_by_five(die, after):
    state = state_at(4, 6)
    struck(state, 1, die)
    assert state.weather == after


def test_a_meteor_heats_dries_and_kills_ten_whatever_the_cards():
    state, ada = state_at(5, 6), player((25, "evasion+9 heat+9 cold+9"))
    assert struck(state, 1, 5, 3, 4) == [Disaster.METEOR]
    assert state.weather == (8, 2)
    [tally] = lived(ada, 1, 1, meteors=1)
    assert (Cause.METEOR, -10) in tally.terms and ada.population == 25 + 1 - 10


@pytest.mark.parametrize(
    ("faces", "disasters", "after"),
    [
        ((1, 4), ["GLACIATION", "FLOOD"], (0, 10)),
        ((3, 3), ["DROUGHT", "DROUGHT"], (3, 0)),
        ((6, 2, 1), ["GLACIATION", "HEAT_WAVE"], (5, 5)),
        ((6, 2, 6), ["HEAT_WAVE"], (8, 5)),
        ((6, 6, 6, 6), [], (3, 5)),
    ],
)
def test_a_six_is_two_disasters_and_a_further_six_is_rolled_again_once(faces, disasters, after):
    state = state_at(3, 5)
    assert [each.name for each in struck(state, 1, 6, *faces)] == disasters
    assert state.weather == after


def test_disasters_strike_only_with_the_option_and_only_with_a_climate_roll():
    games = [long_game(seed, disasters=True) for seed in range(4)]
    assert any(turns_of(match, DisasterStruck) for match in games)
    for seed, match in enumerate(games):
        changes = {turn for turn, _ in turns_of(match, ClimateRolled)}
        assert {turn for turn, _ in turns_of(match, DisasterStruck)} <= changes
        assert not turns_of(long_game(seed), DisasterStruck)

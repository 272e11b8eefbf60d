"""Who may attack whom, and what follows."""

import pytest

from tangledbank.games.climate import Species, attack_blockers
from tangledbank.games.climate.rules.moves import Attack, Feed, Pass, Pay
from tangledbank.games.climate.rules.traits import Trait
from tests.games.climate.scenes import advance, do, row, table, why_not

ATTACK = Attack(0, 1, 0)


def past(*traits, prey=0):
    return Attack(0, 1, prey, tuple(sorted(traits)))


@pytest.mark.parametrize(
    ("attacker", "prey", "left", "right", "reason"),
    [
        ("body=2", "body=1", None, None, None),
        ("body=2", "body=2", None, None, "Too big"),
        ("body=2 food=1", "body=1", None, None, "fully fed"),
        ("body=2 food=1 fat-tissue", "body=1", None, None, None),
        ("body=6", "body=2 hard-shell", None, None, "Hard Shell: it defends as size 6"),
        ("body=6", "body=1 hard-shell", None, None, None),
        ("body=4", "body=2 cooling-frills", None, None, "Cooling Frills: it defends as size 4"),
        ("body=5", "body=2 cooling-frills", None, None, None),
        ("body=3 population=4 pack-hunting", "body=2 hard-shell", None, None, None),
        ("body=6 population=6 pack-hunting", "body=6 hard-shell cooling-frills", None, None, "12"),
        ("body=2", "climbing", None, None, "Climbing"),
        ("body=2 climbing", "climbing", None, None, None),
        ("body=2", "burrowing population=2 food=2", None, None, "Burrowing"),
        ("body=2", "burrowing population=2 food=1", None, None, None),
        ("body=2", "burrowing hibernation population=2", None, None, "Burrowing"),
        ("body=2", "burrowing hibernation population=4 food=2", None, None, "Burrowing"),
        ("body=2", "burrowing hibernation population=4 food=1", None, None, None),
        ("body=2 population=2", "defensive-herding population=2", None, None, "Herding"),
        ("body=2 population=3", "defensive-herding population=2", None, None, None),
        ("body=3", "symbiosis body=2", None, "body=3", "Symbiosis"),
        ("body=3", "symbiosis body=2", "body=6", "body=2 hard-shell", None),
        ("body=2", "body=1", "warning-call", None, "Warning Call"),
        ("body=2", "body=1", None, "warning-call", "Warning Call"),
        ("body=2", "warning-call", None, None, None),
        ("body=2 ambush", "body=1", "warning-call", "warning-call", None),
        ("body=2 ambush", "climbing", None, None, "Climbing"),
        ("body=2 ambush", "climbing migratory", "warning-call", None, None),
        ("body=2 ambush", "hard-shell migratory", None, None, None),
        ("body=2 ambush", "climbing hard-shell migratory", None, None, "Climbing"),
        ("body=2 ambush", "body=2 migratory", None, None, "Too big"),
        ("body=2", "horns mud-wallowing", None, None, None),
    ],
)
def test_who_may_attack_whom(attacker, prey, left, right, reason):
    others = [text and Species.parse(text) for text in (prey, left, right)]
    blockers = attack_blockers(Species.parse(f"carnivore {attacker}"), *others)
    assert reason in " ".join(blockers) if reason else blockers == []


def test_only_a_carnivore_attacks_and_it_never_eats_plants_or_itself():
    assert "Only a Carnivore" in why_not(table("body=2", "body=1"), ATTACK)
    state = table("carnivore body=2", hole=5)
    assert "never eats plants" in why_not(state, Feed(0))
    assert "itself" in why_not(state, Attack(0, 0, 0))
    assert "no seat" in why_not(state, Attack(0, 7, 0))


@pytest.mark.parametrize(("population", "meat"), [(6, 3), (2, 2)])
def test_meat_is_the_preys_real_body_size_as_far_as_there_is_room(population, meat):
    state = table(f"carnivore body=6 population={population}", "body=3 population=2 cooling-frills")
    do(state, ATTACK)
    assert (row(state), row(state, 1, "population")) == ([meat], [1])


def test_a_fed_species_that_is_attacked_scores_its_surplus_food():
    state = table("carnivore body=2", "population=3 food=3")
    do(state, ATTACK)
    assert (row(state, 1), state.players[1].bag) == ([2], 1)


def test_extinction_discards_traits_draws_for_each_bags_food_and_fat_and_closes_the_gap():
    state = table("carnivore body=3", "body=4 | fat-tissue foraging body=2 food=1 fat=2 | body=5")
    do(state, Attack(0, 1, 1))
    victim = state.players[1]
    assert (len(state.discards), len(victim.hand), victim.bag) == (2, 2, 3)
    assert victim.neighbours(victim.row[0])[1].body == 5


def test_horns_cost_the_attacker_a_population_before_it_eats():
    state = table("carnivore body=4 population=3", "horns body=3 population=2")
    do(state, ATTACK)
    assert (row(state, 0, "population"), row(state)) == ([2], [2])


def test_a_lone_attacker_dies_on_horns_and_eats_nothing_but_the_scavenger_takes_two():
    state = table("carnivore body=2", "horns population=2 | scavenger population=6")
    do(state, ATTACK)
    assert (state.players[0].row, state.players[0].bag) == ([], 0)
    assert (row(state, 1, "population"), row(state, 1)) == ([1, 6], [0, 2])


def test_every_scavenger_takes_meat_the_attacker_and_the_prey_included():
    state = table("carnivore scavenger body=2 population=4", "scavenger foraging population=4")
    do(state, ATTACK)
    assert (row(state), row(state, 1)) == ([2], [1])


def test_a_hungry_carnivore_must_attack_even_its_owners_other_species():
    state = table("carnivore body=2 | population=2 food=2", "body=6")
    assert "must feed" in why_not(state, Pass())
    advance(state)
    assert row(state, 0, "population") == [1, 1]


def test_mud_wallowing_costs_a_card_for_each_attack_and_nobody_has_to_pay():
    state = table("carnivore body=2 population=3", "mud-wallowing population=3", hands=[[5, 6]])
    assert why_not(state, Pass()) is None
    do(state, ATTACK)
    assert row(state) == [0]
    assert "discard" in why_not(state, Pass())
    assert "not in your hand" in why_not(state, Pay(7))
    do(state, Pay(6))
    assert (row(state), state.players[0].hand, state.discards) == ([1], [5], [6])


def test_mud_wallowing_stops_a_player_with_no_cards():
    assert "Mud Wallowing" in why_not(table("carnivore body=2", "mud-wallowing"), ATTACK)


def test_a_whole_hand_that_is_owed_is_paid_without_asking():
    state = table("carnivore body=2", "mud-wallowing", hands=[[5]])
    do(state, ATTACK)
    advance(state)
    assert state.players[0].bag == 1


CLEVER = "carnivore intelligence body=2 population=2"


@pytest.mark.parametrize(
    ("prey", "trait"),
    [
        ("burrowing food=1", Trait.BURROWING),
        ("climbing", Trait.CLIMBING),
        ("cooling-frills", Trait.COOLING_FRILLS),
        ("defensive-herding population=2", Trait.DEFENSIVE_HERDING),
        ("hard-shell", Trait.HARD_SHELL),
        ("horns", Trait.HORNS),
        ("mud-wallowing", Trait.MUD_WALLOWING),
        ("symbiosis | body=2", Trait.SYMBIOSIS),
        ("body=1 | warning-call", Trait.WARNING_CALL),
    ],
)
def test_intelligence_cancels_any_one_defence_for_a_card(prey, trait):
    state = table(CLEVER, prey, hands=[2])
    do(state, past(trait), Pay(0))
    assert (row(state), row(state, 0, "population"), state.players[0].hand) == ([1], [2], [1])


def test_one_intelligence_card_cancels_warning_calls_on_both_sides():
    state = table(CLEVER, "warning-call | body=1 | warning-call", hands=[1])
    do(state, past(Trait.WARNING_CALL, prey=1), Pay(0))
    assert len(state.players[1].row) == 2


def test_intelligence_costs_a_card_for_each_defence_and_is_never_forced():
    both = past(Trait.CLIMBING, Trait.HARD_SHELL)
    assert "costs 2" in why_not(table(CLEVER, "climbing hard-shell", hands=[1]), both)
    state = table(CLEVER, "climbing hard-shell", hands=[3])
    assert "Hard Shell" in why_not(state, past(Trait.CLIMBING))
    assert "hinders" in why_not(state, past(Trait.CLIMBING, Trait.HARD_SHELL, Trait.HORNS))
    assert why_not(state, Pass()) is None
    do(state, both, Pay(0), Pay(1))
    assert row(state) == [1]


def test_without_intelligence_no_defence_can_be_cancelled():
    state = table("carnivore body=2", "climbing", hands=[3])
    assert "takes Intelligence" in why_not(state, past(Trait.CLIMBING))


def test_an_ambush_on_migratory_prey_ignores_mud_for_free_but_never_horns():
    state = table("carnivore ambush body=2 population=3", "migratory mud-wallowing horns")
    assert "takes Intelligence" in why_not(state, past(Trait.HORNS))
    assert "must feed" in why_not(state, Pass())
    do(state, past(Trait.MUD_WALLOWING))
    assert (row(state), row(state, 0, "population")) == ([1], [2])

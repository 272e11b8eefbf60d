"""Who can be attacked, and how an attack goes."""

import pytest

from tangledbank import IllegalMove, Match
from tangledbank.games.mutations.rules.events import Ambushed, Ate, Died, Ran, Redirected
from tangledbank.games.mutations.rules.moves import (
    Ambush,
    Attack,
    Feed,
    Ignore,
    Lose,
    Pass,
    Redirect,
    Run,
)
from tangledbank.games.mutations.rules.state import Step
from tangledbank.games.mutations.rules.traits import Trait
from tests.games.mutations.positions import feeding, happened, offered, row, tokens, traits
from tests.playing import new_match, steps

#: Hungry and out of reach: its owner always has a choice, which holds the game still.
BYSTANDERS = "[]:0s []:0s"


def hunt(hunters, prey, *others, **more):
    return feeding(f"{hunters} {BYSTANDERS}", f"{prey} {BYSTANDERS}", *others, food=20, **more)


def attacked(hunters, prey, *others, ignore="", **more):
    match = hunt(hunters, prey, *others, **more)
    match.play(0, Attack(0, 0, 1, 0, traits(ignore)))
    return match


def survivors(match, seat):
    return row(match, seat).removesuffix("[] []").strip()


@pytest.mark.parametrize(
    ("hunter", "prey", "reason"),
    [
        ("[Carnivorous]", "[]", None),
        ("[Carnivorous]", "[Swimming]", "only a swimmer"),
        ("[Carnivorous, Swimming]", "[]", "only attack other swimmers"),
        ("[Carnivorous, Swimming]", "[Swimming]", None),
        ("[Carnivorous]", "[HBW]", "High Body Weight"),
        ("[Carnivorous, HBW]", "[HBW]", None),
        ("[Carnivorous]", "[Camouflage]", "Sharp Vision"),
        ("[Carnivorous, Sharp Vision]", "[Camouflage]", None),
        ("[Carnivorous]", "[Flight, Metabolic]", None),
        ("[Carnivorous, Metabolic]", "[Flight, Grazing]", "Flight"),
        ("[Carnivorous]", "[Burrowing]:0", None),
        ("[Carnivorous]", "[Burrowing]:1", "Burrowing"),
        ("[Carnivorous]", "[Burrowing]:1,0s", "Burrowing"),
        ("[Carnivorous]", "[]:0s,0s", "Sheltered"),
        ("[Carnivorous]", "[Herding]x2", "Herding"),
        ("[Carnivorous]", "[Herding] [Herding]", "Herding"),
        ("[Carnivorous]", "[Herding]x2 [Obligate]", None),
        ("[Carnivorous]:2", "[]", "already fed"),
        ("[Carnivorous]:0a", "[]", "already attacked"),
    ],
)
def test_who_can_attack_whom(hunter, prey, reason):
    match, move = hunt(hunter, prey), Attack(0, 0, 1, 0)
    assert (move in match.legal_moves(0)) == (reason is None)
    assert reason in match.refusal(0, move) if reason else match.refusal(0, move) is None


def test_a_carnivore_may_eat_its_owners_other_species_but_not_its_own():
    match = hunt("[Carnivorous]x2 []", "")
    assert offered(match, Attack) == [Attack(0, 0, 0, 1), Attack(0, 1, 0, 1)]
    assert "own species" in match.refusal(0, Attack(0, 0, 0, 0))


def test_herds_are_counted_at_each_attack():
    match = hunt("[Carnivorous]x2", "[Poisonous] [Herding]x2")
    assert match.refusal(0, Attack(0, 0, 1, 1)) is None
    match.play(0, Attack(0, 0, 1, 0))
    match.play(1, Feed(1, 0))
    assert "Herding" in match.refusal(0, Attack(0, 0, 1, 1))


@pytest.mark.parametrize(
    ("hunter", "prey", "ways"),
    [
        ("[Carnivorous]", "[HBW, Defects]", ["HBW"]),
        ("[Carnivorous]", "[Camouflage, HBW, Defects]", []),
        ("[Carnivorous]", "[Poisonous, Defects]", ["", "Poisonous"]),
        ("[Carnivorous]", "[Defects]:0s", []),
        ("[Carnivorous, Swimming]", "[Defects]", []),
        ("[Carnivorous, Intellect]", "[Swimming]", ["Swimming"]),
        ("[Carnivorous, Intellect]", "[Swimming, HBW]", []),
        ("[Carnivorous, Intellect]", "[Running, Poisonous]", ["", "Running", "Poisonous"]),
        ("[Carnivorous, Intellect]", "[]:0s", []),
        ("[Carnivorous, Intellect, Swimming]", "[]", []),
        ("[Carnivorous, Intellect]", "[Camouflage, HBW, Defects]", ["Camouflage, HBW"]),
    ],
)
def test_what_a_hunter_may_ignore(hunter, prey, ways):
    assert [move.ignore for move in offered(hunt(hunter, prey), Attack)] == list(map(traits, ways))


def test_a_plain_hunter_ignores_nothing():
    move = Attack(0, 0, 1, 0, (Trait.RUNNING,))
    assert "Development Defects" in hunt("[Carnivorous]", "[Running]").refusal(0, move)


@pytest.mark.parametrize(
    "defence", ["Camouflage", "HBW", "Swimming", "Running", "Mimicry", "Poisonous"]
)
def test_development_defects_undo_any_one_defence(defence):
    match = attacked("[Carnivorous]", f"[{defence}, Defects] []", ignore=defence, runs=[6])
    assert (survivors(match, 1), tokens(match, 0, 0)) == ("[]", "2a")


def test_a_kill_gives_two_blue_food_takes_one_animal_and_ends_the_turn():
    match = attacked("[Carnivorous, HBW]x2", "[]x3")
    assert (tokens(match, 0, 0), survivors(match, 1)) == ("2a,0", "[]x2")
    assert (match.state.species(0, 0).animals[0].blue, match.state.food) == (2, 20)
    assert match.to_act == (1,)


def test_surplus_meat_is_lost():
    assert tokens(attacked("[Carnivorous]:1,0", "[]"), 0, 0) == "2a,0"


def test_one_kill_feeds_an_obligate_carnivore_whatever_its_traits():
    match = attacked("[Obligate, HBW]", "[]")
    assert (tokens(match, 0, 0), match.state.species(0, 0).hungry) == ("1a", [])


def test_the_last_animal_takes_its_traits_to_the_discard_pile():
    assert attacked("[Carnivorous]", "[Grazing, Budding]").state.players[1].discards == 3


def test_the_unsheltered_animal_dies():
    match = attacked("[Carnivorous]x2", "[]:0s,0")
    assert tokens(match, 1, 0) == "0s"
    match.play(1, Feed(0, 0))
    assert not offered(match, Attack)


def test_the_owner_picks_the_victim_among_the_unprotected():
    match = attacked("[Carnivorous]", "[Burrowing]:0,0p,1,0s []")
    assert match.legal_moves(1) == [Lose(0, 0), Lose(0, 1)]
    assert "Burrowing" in match.refusal(1, Lose(0, 2))
    assert "sheltered" in match.refusal(1, Lose(0, 3))
    assert "attacked species" in match.refusal(1, Lose(1, 0))
    match.play(1, Lose(0, 1))
    assert tokens(match, 1, 0) == "0,1,0s"


@pytest.mark.parametrize(("roll", "left"), [(1, ""), (3, ""), (4, "[Running]"), (6, "[Running]")])
def test_running_escapes_on_four_or_more(roll, left):
    match = attacked("[Carnivorous]", "[Running]", runs=[roll])
    assert (survivors(match, 1), len(happened(match, Ran))) == (left, 1)


def test_a_hunter_that_misses_is_spent_and_the_next_meets_a_fresh_roll():
    match = hunt("[Carnivorous]:2,0s,0", "[Running]", runs=[5, 2])
    match.play(0, Attack(0, 1, 1, 0))
    match.play(1, Feed(0, 0))
    assert tokens(match, 0, 0) == "2,0sa,0"
    assert offered(match, Attack) == [Attack(0, 2, 1, 0)]
    match.play(0, Attack(0, 2, 1, 0))
    assert tokens(match, 0, 0) == "2,0sa,2a"


def test_poison_kills_only_the_attacker_at_once_even_in_a_shelter():
    match = attacked("[Carnivorous]:0s,0,0", "[Poisonous]")
    assert (tokens(match, 0, 0), survivors(match, 1)) == ("0,0", "")


def test_instinct_and_poison_kill_both():
    match = feeding("[Carnivorous]", "[Poisonous]")
    assert [death.cause for death in happened(match, Died)] == ["an attack", "poison"]


@pytest.mark.parametrize(
    ("prey", "left", "redirections"),
    [
        ("[Mimicry] [HBW] []", "[Mimicry] [HBW]", 1),
        ("[Mimicry] [Camouflage]", "[Camouflage]", 0),
        ("[Mimicry] [Mimicry, Grazing]", "[Mimicry, Grazing]", 2),
    ],
)
def test_mimicry_needs_no_asking_with_one_way_out_or_none(prey, left, redirections):
    match = attacked("[Carnivorous]", prey)
    assert (survivors(match, 1), len(happened(match, Redirected))) == (left, redirections)


def test_the_mimics_owner_picks_among_several_targets():
    match = attacked("[Carnivorous]", "[Mimicry] [] [HBW] [Grazing]")
    assert match.legal_moves(1) == [Redirect(1), Redirect(3)]
    before = match.copy().state
    for illegal in Redirect(0), Redirect(2), Run(), Pass():
        with pytest.raises(IllegalMove):
            match.play(1, illegal)
    assert match.state == before
    match.play(1, Redirect(3))
    assert survivors(match, 1) == "[Mimicry] [] [HBW]"


def test_mimicry_never_turns_a_hunter_on_its_own_species():
    match = hunt("[Carnivorous]x2 [Mimicry]", "")
    match.play(0, Attack(0, 0, 0, 1))
    assert survivors(match, 0) == "[Carnivorous]x2"


@pytest.mark.parametrize(("first", "rolls"), [(Run(), 1), (Redirect(1), 0)])
def test_the_defender_orders_running_and_mimicry(first, rolls):
    match = attacked("[Carnivorous]", "[Running, Mimicry] []", runs=[1])
    assert match.legal_moves(1) == [Run(), Redirect(1)]
    match.play(1, first)
    assert (survivors(match, 1), len(happened(match, Ran))) == ("[Running, Mimicry]", rolls)


def test_a_species_runs_once_even_if_the_attack_comes_back():
    match = attacked("[Carnivorous]", "[Running, Mimicry] [Mimicry]", runs=[1, 6])
    match.play(1, Run())
    assert (survivors(match, 1), len(happened(match, Ran))) == ("[Mimicry]", 1)


def test_the_hunter_names_a_trait_afresh_after_mimicry():
    prey = "[Mimicry, HBW, Defects] [Defects, Poisonous]"
    match = attacked("[Carnivorous]", prey, ignore="HBW")
    assert match.legal_moves(0) == [Ignore(), Ignore((Trait.POISONOUS,))]
    match.play(0, Ignore((Trait.POISONOUS,)))
    assert (tokens(match, 0, 0), survivors(match, 1)) == ("2a", "[Mimicry, HBW, Defects]")


def test_intellect_works_once_in_an_attack():
    match = attacked("[Carnivorous, Intellect]", "[Mimicry, HBW] [Swimming]", ignore="HBW")
    assert survivors(match, 1) == "[Swimming]"


@pytest.mark.parametrize(
    ("own", "prey", "third", "fed"),
    [
        ("[Scavenger]", "[] [Scavenger]", "[Scavenger]", 0),
        ("[Scavenger]:1", "[] [Scavenger]", "[Scavenger]", 1),
        ("", "[]", "[Scavenger]", 2),
        ("", "[Scavenger]x2", "[Scavenger]", 1),
        ("[Scavenger]x2", "[Poisonous]", "[Scavenger]", 0),
    ],
)
def test_one_hungry_scavenger_eats_starting_from_the_attacker(own, prey, third, fed):
    match = attacked(f"[Carnivorous] {own}", prey, third)
    meals = [meal for meal in happened(match, Ate) if meal.by is Trait.SCAVENGER]
    assert [(meal.who.seat, meal.amount) for meal in meals] == [(fed, 1)]


def test_scavenging_goes_clockwise_from_the_attacker():
    match = feeding("[Scavenger] [] []", "[Carnivorous]", "[Scavenger] [] []", food=9)
    match.play(0, Feed(1, 0))
    match.play(1, Attack(0, 0, 0, 2))
    assert (tokens(match, 0, 0), tokens(match, 2, 0)) == ("0", "1")


def test_a_scavenger_does_not_eat_its_own_remains():
    match = hunt("[Carnivorous] [Scavenger]", "[Scavenger]")
    match.play(0, Attack(0, 0, 0, 1))
    assert tokens(match, 1, 0) == "1"


def test_the_owner_picks_the_scavenger():
    match = attacked("[Carnivorous]", "[]", "[Scavenger] [Scavenger] []")
    assert match.legal_moves(2) == [Feed(0, 0), Feed(1, 0)]
    assert "hungry Scavenger" in match.refusal(2, Feed(2, 0))
    match.play(2, Feed(1, 0))
    assert (tokens(match, 2, 1), match.state.food, match.to_act) == ("1", 20, (1,))


def test_an_anglerfish_eats_its_attacker_and_keeps_its_owners_turn():
    match = attacked("[Carnivorous]:0,1", "[]!")
    match.play(1, Ambush(0))
    assert (tokens(match, 0, 0), tokens(match, 1, 0)) == ("1", "2a")
    assert (survivors(match, 1), match.scores[1]) == ("[Carnivorous]", 3 * 2 + 2)
    assert (match.to_act, match.state.step) == ((1,), Step.FEED)


def test_an_anglerfish_guards_other_traitless_animals_and_may_stay_hidden():
    match = attacked("[Carnivorous]", "[]x2 []!")
    assert match.legal_moves(1) == [Pass(), Ambush(1)]
    match.play(1, Pass())
    assert survivors(match, 1) == "[] []"


@pytest.mark.parametrize("prey", ["[Grazing] []!", "[] [Grazing]!", "[] []!x2"])
def test_an_anglerfish_needs_to_be_alone_and_both_it_and_the_prey_traitless(prey):
    assert attacked("[Carnivorous]", prey).state.step is Step.FEED


def test_a_species_that_might_be_an_anglerfish_always_prompts_its_owner():
    match = attacked("[Carnivorous]", "[]?")
    assert match.legal_moves(1) == [Pass()]
    assert "Only a hidden Anglerfish" in match.refusal(1, Ambush(0))


@pytest.mark.parametrize(
    ("attacker", "strikes"),
    [
        ("[Carnivorous, HBW]", True),
        ("[Carnivorous, HBW, Camouflage]", False),
        ("[Carnivorous]:0s", False),
    ],
)
def test_an_anglerfish_ignores_exactly_one_trait(attacker, strikes):
    match = attacked(attacker, "[]!")
    match.play(1, Ambush(0))
    assert happened(match, Ambushed)[0].strikes == strikes
    assert (survivors(match, 0) == "", survivors(match, 1)) == (strikes, "[Carnivorous]")


def test_intellect_cannot_ignore_an_anglerfish():
    match = hunt("[Carnivorous, Intellect]", "[]!")
    assert match.refusal(0, Attack(0, 0, 1, 0, (Trait.ANGLERFISH,)))
    match.play(0, Attack(0, 0, 1, 0))
    assert offered(match, Ambush)


def test_a_code_reopens_at_every_kind_of_question():
    unseen = {Step.SHED, Step.AIM, Step.AMBUSH, Step.DEFEND, Step.VICTIM, Step.SCAVENGE, Step.GRAZE}
    for seed in range(60):
        match = new_match("mutations", 4, seed, anglerfish=True, intellect=True)
        for _ in steps(match) if unseen else ():
            if match.state.step in unseen:
                unseen.remove(match.state.step)
                assert Match.from_code(match.to_code()).state == match.state
    assert not unseen

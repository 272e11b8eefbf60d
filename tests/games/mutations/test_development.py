"""Setting up and the Development phase."""

from collections import Counter

import pytest

from tangledbank import IllegalMove
from tangledbank.games.mutations.rules.cards import FACES
from tangledbank.games.mutations.rules.events import Born, Flipped, Founded, Origin, Passed
from tangledbank.games.mutations.rules.moves import (
    AddAnimal,
    AddSpecies,
    Diverge,
    Feed,
    Mutate,
    Pass,
    Rename,
    Shed,
)
from tangledbank.games.mutations.rules.secrets import cards_in
from tangledbank.games.mutations.rules.state import Step
from tangledbank.games.mutations.rules.traits import HARMFUL, Trait
from tests.games.mutations.positions import developing, happened, offered, row, traits
from tests.playing import new_match

BOX = {
    "Carnivorous": 12,
    "Obligate Carnivorous": 5,
    "Swimming": 9,
    "High Body Weight": 8,
    "Running": 7,
    "Poisonous": 6,
    "Mimicry": 5,
    "Grazing": 5,
    "Scavenger": 5,
    "Budding": 5,
    "Metabolic Syndrome": 5,
    "Extremophile": 5,
    "Development Defects": 5,
    "Bark Beetle": 4,
    "Simplification": 4,
}
GUESTS = {
    "Anglerfish": 4,
    "Flight": 6,
    "Intellect": 4,
    "Viviparous": 4,
    "Aedificator": 4,
    "Herding": 8,
    "Burrowing": 5,
    "Camouflage": 5,
    "Sharp Vision": 4,
}


def faces(match):
    return Counter(FACES[card] for card in cards_in(match.state))


def deck_size(match, seat=0):
    return len(match.state.players[seat].deck)


def solo(species, deck, **options):
    """The rival has no cards, so the first seat plays turn after turn."""
    return developing(species, "[]", decks=[deck, 0], **options)


@pytest.mark.parametrize(("seats", "boxes"), [(2, 1), (4, 1), (5, 2), (8, 2)])
def test_five_or_more_players_use_two_boxes(seats, boxes):
    assert faces(new_match("mutations", seats)) == {name: n * boxes for name, n in BOX.items()}


@pytest.mark.parametrize("guest", GUESTS)
def test_each_guest_trait_is_an_option_of_its_own(guest):
    match = new_match("mutations", **{guest.lower().replace(" ", "_"): True})
    assert faces(match) == BOX | {guest: GUESTS[guest]}


def test_each_player_starts_with_seven_cards_and_three_species():
    match = new_match("mutations", 3)
    assert [(deck_size(match, seat), row(match, seat)) for seat in range(3)] == [
        (7, "[] [] []")
    ] * 3
    assert len(match.state.deck) == 90 - 30


def test_players_play_one_card_each_in_turn():
    match = developing("[]", "[]", "[]")
    for seat in (0, 1, 2, 0):
        assert match.to_act == (seat,)
        match.play(seat, AddSpecies())
    assert (row(match, 0), deck_size(match)) == ("[] [] []", 3)


def test_a_player_who_passes_keeps_their_cards_and_plays_no_more():
    match = developing("[]", "[]", decks=[4, 5])
    match.play(0, Pass())
    for _ in range(3):
        match.play(1, AddAnimal(0))
    assert (match.to_act, deck_size(match), row(match, 1)) == ((1,), 4, "[]x4")


def test_an_empty_deck_passes_by_itself():
    match = developing("[]", "[]", decks=[0, 2])
    assert (match.to_act, happened(match, Passed)) == ((1,), [Passed(0, 0)])


def test_a_move_of_another_phase_is_refused():
    with pytest.raises(IllegalMove, match="This is Development"):
        developing("[]", "[]").play(0, Feed(0, 0))


@pytest.mark.parametrize(
    ("before", "announced", "card", "after"),
    [
        ("[] []", 0, "Running", "[Running] []"),
        ("[Running] []", 0, "Running", "[Running] [Running]"),
        ("[Carnivorous] []x2 []", 0, "Scavenger", "[Carnivorous] []x2 [Scavenger]"),
        ("[] [Swimming]", 1, "Swimming", "[] [Swimming] []"),
        ("[Scavenger] []", 0, "Carnivorous", "[Scavenger] [Carnivorous]"),
        ("[Obligate] [Carnivorous]", 0, "Carnivorous", "[Obligate] [Carnivorous] []"),
        ("[Carnivorous] [Scavenger]", 0, "Obligate", "[Carnivorous] [Scavenger] []"),
        ("[Swimming, Running]", 0, "Simplification", "[Swimming] [] []"),
        ("[] [Running]", 0, "Simplification", "[] [Running] []"),
        ("[Running]", 0, "Metabolic", "[Running, Metabolic]"),
        ("[]", 0, "Anglerfish", "[Carnivorous]"),
        ("[Carnivorous] []", 0, "Anglerfish", "[Carnivorous] [Carnivorous]"),
    ],
)
def test_where_a_flipped_card_ends_up(before, announced, card, after):
    match = developing(before, "[]", decks=[card])
    match.play(0, Mutate(announced))
    assert (row(match, 0), match.to_act) == (after, (1,))


def test_a_flip_records_why_each_species_was_passed():
    match = developing("[Carnivorous] []x2 []", "[]", decks=["Scavenger"])
    match.play(0, Mutate(0))
    [flip] = happened(match, Flipped)
    assert [slide.clash for slide in flip.slides] == [Trait.CARNIVOROUS, None]
    assert flip.landed.number == 2


def test_a_trait_cannot_be_announced_on_several_animals():
    match = developing("[]x2 []", "[]")
    assert offered(match, Mutate) == [Mutate(1)]
    assert "one animal" in match.refusal(0, Mutate(0))


def test_five_traits_are_harmful():
    assert traits("Metabolic, Extremophile, Defects, Bark Beetle, Simplification") == HARMFUL


@pytest.mark.parametrize("trait", ["Metabolic", "Extremophile", "Defects", "Bark Beetle"])
@pytest.mark.parametrize(("choice", "after"), [(Shed(), "[] []"), (Pass(), "[{}]")])
def test_a_harmful_first_trait_may_become_a_species(trait, choice, after):
    match = developing("[]", "[]", decks=[trait])
    match.play(0, Mutate(0))
    assert match.legal_moves(0) == [Shed(), Pass()]
    match.play(0, choice)
    assert (row(match, 0), match.to_act) == (after.format(trait), (1,))


def test_keeping_a_harmful_trait_is_not_passing():
    match = solo("[]", "Metabolic, Running")
    match.play(0, Mutate(0))
    match.play(0, Pass())
    assert match.state.step is Step.DEVELOP


def test_a_harmful_trait_that_slides_onto_a_bare_species_may_be_shed_too():
    match = developing("[Metabolic] []", "[]", decks=["Metabolic"])
    match.play(0, Mutate(0))
    match.play(0, Shed())
    assert row(match, 0) == "[Metabolic] [] []"


def test_a_species_simplified_to_nothing_has_a_first_trait_again():
    match = solo("[Running]", "Simplification, Metabolic")
    match.play(0, Mutate(0))
    match.play(0, Mutate(0))
    assert offered(match, Shed)


def test_an_extremophile_costs_a_second_card():
    match = solo("[Extremophile]", 3)
    match.play(0, AddAnimal(0))
    assert (row(match, 0), deck_size(match)) == ("[Extremophile]x2", 1)
    assert match.state.players[0].discards == 1
    assert "Extremophile" in match.refusal(0, AddAnimal(0))


def test_budding_adds_one_animal_a_round_and_so_bars_new_traits():
    match = solo("[Budding]", 5, new_round=True)
    assert (row(match, 0), deck_size(match)) == ("[Budding]x2", 4)
    assert match.refusal(0, Mutate(0))
    match.play(0, AddSpecies())
    match.play(0, AddSpecies())
    assert row(match, 0) == "[Budding]x2 [] []"


@pytest.mark.parametrize(
    ("before", "cards", "after", "left"),
    [
        ("[Budding] [Budding]", 1, "[Budding]x2 [Budding]", 0),
        ("[Budding]", 0, "[Budding]", 0),
        ("[Budding, Extremophile]", 2, "[Budding, Extremophile]x2", 0),
        ("[Budding, Extremophile]", 1, "[Budding, Extremophile]", 1),
    ],
)
def test_budding_goes_left_to_right_while_it_can_be_paid_for(before, cards, after, left):
    match = developing(before, "[Budding]", decks=[cards], new_round=True)
    assert (row(match, 0), deck_size(match)) == (after, left)
    assert happened(match, Born)[-1].who.seat == 1


def test_there_is_no_population_limit_by_default():
    assert developing("[]x3", "[]").refusal(0, AddAnimal(0)) is None


def test_the_population_limit_is_the_number_of_species():
    match = solo("[] []x4", 5, population_limit=True)
    match.play(0, AddAnimal(0))
    assert "Population limit" in match.refusal(0, AddAnimal(0))
    assert not offered(match, AddAnimal)
    assert row(match, 0) == "[]x2 []x4"


def test_budding_ignores_the_population_limit():
    assert row(solo("[Budding]", 5, new_round=True, population_limit=True), 0) == "[Budding]x2"


def test_divergence_is_off_by_default():
    assert "without Divergence" in developing("[]", "[]").refusal(0, Diverge(0))


def test_a_diverged_species_is_one_clean_animal_beside_its_parent():
    match = solo("[Swimming]:0p,0 []", "Grazing, Running, Grazing", divergence=True)
    match.play(0, Diverge(0))
    match.play(0, Mutate(2))
    assert row(match, 0) == "[Swimming]x2 [Swimming, Running] []"
    assert match.state.species(0, 2).parasites == 0
    [split] = happened(match, Founded)
    assert (split.origin, split.parent.number) == (Origin.DIVERGENCE, 0)


def test_a_shared_trait_scores_once_however_often_it_splits():
    match = solo("[HBW]", 5, divergence=True)
    match.play(0, Diverge(0))
    match.play(0, Diverge(1))
    assert (row(match, 0), match.scores[0]) == ("[HBW] [HBW] [HBW]", 3 * 2 + 1 + 1)


def test_simplification_takes_only_unshared_traits():
    deck = "Grazing, Running, Simplification, Simplification, Grazing"
    match = solo("[Swimming]", deck, divergence=True)
    for move in Diverge(0), Mutate(0), Mutate(0):
        match.play(0, move)
    assert row(match, 0) == "[Swimming] [Swimming] [] []"
    match.play(0, Mutate(0))
    assert row(match, 0) == "[Swimming] [Swimming] [] [] []"


def test_an_extremophile_pays_to_diverge():
    match = solo("[Extremophile]", 3, divergence=True)
    match.play(0, Diverge(0))
    assert deck_size(match) == 1
    assert "Extremophile" in match.refusal(0, Diverge(0))


def test_naming_a_species_costs_no_turn():
    match = developing("[]", "[]")
    match.play(0, Rename(0, "Newt"))
    assert (match.state.species(0, 0).who.name, match.to_act) == ("Newt", (0,))
    assert "empty" in match.refusal(0, Rename(0, " "))
    assert "no such species" in match.refusal(0, Rename(9, "Newt"))

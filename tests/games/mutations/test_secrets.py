"""Face-down cards stay face down, and undo stops at anything new."""

import pytest

from tangledbank.core.luck import Luck
from tangledbank.games.mutations.rules.cards import FACES, HIDDEN
from tangledbank.games.mutations.rules.moves import (
    AddAnimal,
    AddSpecies,
    Ambush,
    Attack,
    Feed,
    Mutate,
    Pass,
)
from tangledbank.games.mutations.rules.secrets import cards_in
from tangledbank.games.mutations.rules.traits import Trait
from tests.games.mutations.positions import developing, feeding
from tests.playing import new_match


def visible(match, seat):
    return [FACES[card] for card in cards_in(match.view(seat).known) if card != HIDDEN]


def reveals(match, seat, move):
    before = match.copy()
    match.play(seat, move)
    return match.revealed_since(before)


def test_nobody_sees_any_card_at_the_start_not_even_their_own():
    match = new_match("mutations", 3)
    assert [visible(match, seat) for seat in (None, 0, 1, 2)] == [[]] * 4


@pytest.mark.parametrize("move", [AddSpecies(), AddAnimal(0)])
def test_a_card_played_face_down_leaves_the_same_trace_whatever_it_is(move):
    tables = [developing("[]", "[]", decks=[top], anglerfish=True) for top in ("Anglerfish", "HBW")]
    for match in tables:
        match.play(0, move)
    one, other = tables
    assert (one.events(1), one.view(1)) == (other.events(1), other.view(1))


@pytest.mark.parametrize(("move", "seen"), [(AddSpecies(), [Trait.ANGLERFISH]), (AddAnimal(0), [])])
def test_an_owner_sees_an_anglerfish_only_if_it_founds_a_species(move, seen):
    match = developing("[]", "[]", decks=["Anglerfish"], anglerfish=True)
    match.play(0, move)
    assert (visible(match, 0), visible(match, 1), visible(match, None)) == (seen, [], [])


def test_a_newborn_anglerfish_stays_secret():
    match = feeding("[Viviparous]:1 []", "[] []", food=5, anglerfish=True)
    match.state.deck.append(FACES.index(Trait.ANGLERFISH))
    match.play(0, Feed(0, 0))
    assert visible(match, 0) == visible(match, 1) == [Trait.VIVIPAROUS]


def test_a_sample_deals_the_hidden_cards_anew():
    match = new_match("mutations")
    one, other = (match.rules.sample(match.view(0), Luck(seed)) for seed in "ab")
    assert len({tuple(state.players[0].deck) for state in (match.state, one, other)}) == 3


def test_undo_stops_at_a_flip_a_look_and_the_climate_dice():
    match = developing("[] []", "[] []")
    assert not reveals(match, 0, AddSpecies())
    assert reveals(match, 1, Mutate(0))
    assert not reveals(match, 0, Pass())
    assert reveals(match, 1, Pass())
    assert reveals(developing("[]", "[]", anglerfish=True), 0, AddSpecies())


def test_undo_stops_at_a_running_die_and_an_ambush():
    match = feeding("[Carnivorous]", "[Running] []! []", food=9)
    assert not reveals(match.copy(), 0, Feed(0, 0))
    assert reveals(match.copy(), 0, Attack(0, 0, 1, 0))
    match.play(0, Attack(0, 0, 1, 1))
    assert reveals(match, 1, Ambush(1))

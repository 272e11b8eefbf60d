"""Food cards, playing cards, quick play, and the traits that act before the reveal."""

import pytest

from tangledbank import GAMES, IllegalMove
from tangledbank.games.climate.rules import events
from tangledbank.games.climate.rules.cards import HIDDEN
from tangledbank.games.climate.rules.moves import (
    AddBody,
    AddPopulation,
    AddSpecies,
    AddTrait,
    ChooseFood,
    DropTrait,
    EndTurn,
    Feed,
    Rename,
    Swap,
    Trigger,
)
from tangledbank.games.climate.rules.state import Phase
from tangledbank.games.climate.rules.traits import Trait
from tests.games.climate.scenes import advance, before_the_reveal, card, do, row, table, why_not
from tests.playing import new_match

RULES = GAMES["climate"]
HORNS = card(Trait.HORNS)


def playing(*rows, hands=([HORNS, 1, 2],), **facts):
    return table(*rows, hands=hands, phase=Phase.CARDS, **facts)


def test_everybody_commits_a_secret_food_card_and_then_the_first_player_plays():
    match = new_match("climate", 3, first=1)
    assert match.to_act == (0, 1, 2)
    with pytest.raises(IllegalMove, match="food card first"):
        match.play(0, EndTurn())
    chosen = match.state.players[2].hand[0]
    match.play(2, ChooseFood(chosen))
    assert match.events(2)[-1] == events.FoodChosen(2, chosen)
    assert match.events(0)[-1] == match.events(None)[-1] == events.FoodChosen(2, HIDDEN)
    for seat in (0, 1):
        match.play(seat, match.legal_moves(seat)[0])
    for seat in (1, 2, 0):
        assert match.to_act == (seat,)
        match.play(seat, EndTurn())


def test_a_trait_lies_face_down_until_all_have_played():
    state = playing("body=1", "body=1", hole=20)
    (added,) = do(state, AddTrait(HORNS, 0))
    assert (added.seen_by(0).card, added.seen_by(1).card) == (HORNS, HIDDEN)
    do(state, EndTurn())
    advance(state)
    assert row(RULES.conceal(state, 1), 0, "face_down") == [(HIDDEN,)]
    do(state, EndTurn(), seat=1)
    advance(state)
    assert row(RULES.conceal(state, 1), 0, "traits") == [(Trait.HORNS,)]


def test_population_and_body_each_cost_a_discard_and_stop_at_six():
    state = playing("population=5 body=5")
    do(state, AddPopulation(1, 0), AddBody(2, 0))
    assert (row(state, 0, "population"), row(state, 0, "body")) == ([6], [6])
    assert state.discards == [1, 2]
    assert "stops at 6" in why_not(state, AddPopulation(HORNS, 0))
    assert "stops at 6" in why_not(state, AddBody(HORNS, 0))


def test_a_new_species_goes_at_either_end():
    state = playing("body=3")
    do(state, AddSpecies(1, left=True), AddSpecies(2))
    assert row(state, 0, "body") == [1, 3, 1]
    assert [who.number for who in row(state, 0, "who")] == [1, 0, 2]


def test_no_trait_can_be_held_twice_even_face_down():
    assert "twice" in why_not(playing("horns"), AddTrait(HORNS, 0))
    state = playing("body=1", hands=[[HORNS, HORNS + 1]])
    do(state, AddTrait(HORNS, 0))
    assert "twice" in why_not(state, AddTrait(HORNS + 1, 0))


def test_a_species_holds_four_traits_or_three_with_two_players():
    three = "climbing foraging fertile"
    assert "most" in why_not(playing(three, ""), AddTrait(HORNS, 0))
    assert why_not(playing(three, "", ""), AddTrait(HORNS, 0)) is None
    assert "most" in why_not(playing(f"{three} ambush", "", ""), AddTrait(HORNS, 0))


def test_throwing_a_trait_away_is_free_and_makes_room():
    state = playing("climbing foraging fertile")
    do(state, DropTrait(0, Trait.FORAGING), AddTrait(HORNS, 0), DropTrait(0, Trait.HORNS))
    assert row(state, 0, "traits") == [(Trait.CLIMBING, Trait.FERTILE)]
    assert (len(state.discards), state.players[0].hand) == (2, [1, 2])


def test_throwing_fat_tissue_away_scores_its_store():
    state = playing("fat-tissue body=3 fat=3")
    do(state, DropTrait(0, Trait.FAT_TISSUE))
    assert (state.players[0].bag, row(state, 0, "fat")) == (3, [0])


def test_only_ones_own_cards_and_species_can_be_played():
    state = playing("body=1")
    assert "not in your hand" in why_not(state, AddBody(99, 0))
    assert "no such species" in why_not(state, AddBody(1, 5))
    assert "play cards" in why_not(state, Feed(0))


def test_swapped_cards_go_under_the_deck_and_their_replacements_come_too_late_to_play():
    state = playing("body=1", deck=[10, 11, 12])
    do(state, Swap(1), Swap(2))
    assert state.players[0].hand == [HORNS]
    do(state, EndTurn())
    assert (state.players[0].hand, state.deck) == ([11, 12, HORNS], [1, 2, 10])
    assert RULES.to_act(state) == (1,)


def test_a_swap_is_limited_by_the_deck():
    state = playing("body=1", deck=[10])
    do(state, Swap(1))
    assert "deck holds" in why_not(state, Swap(2))


def test_under_quick_play_nobody_sees_a_turn_until_all_have_finished():
    state = playing("body=1", "body=1", quick=True, hole=20)
    before = RULES.conceal(state, 1)
    assert RULES.to_act(state) == (0, 1)
    assert do(state, AddBody(1, 0), AddSpecies(2), AddTrait(HORNS, 0)) == []
    assert RULES.conceal(state, 1) == before
    do(state, EndTurn())
    do(state, EndTurn(), seat=1)
    assert events.BodyChanged((0, 0, ""), 2, 1) in advance(state)
    assert row(RULES.conceal(state, 1), 0, "body") == [2, 1]


def test_under_quick_play_swaps_happen_in_seat_order_at_the_end():
    state = playing("body=1", "body=1", hands=[[1], [2]], quick=True, deck=[10, 11], first=1)
    do(state, Swap(2), EndTurn(), seat=1)
    assert state.deck == [10, 11]
    do(state, Swap(1), EndTurn())
    next(RULES.advance(state, []))
    assert [player.hand for player in state.players] == [[11], [10]]


def test_renaming_is_playable_but_never_listed():
    match = new_match("climate")
    assert not any(isinstance(move, Rename) for move in match.legal_moves(0))
    match.play(0, Rename(0, "Żółw <b>"))
    assert match.view(1).known.players[0].row[0].who.name == "Żółw <b>"
    for name, cause in [(" ", "empty"), ("x" * 41, "40"), ("a\nb", "line breaks")]:
        with pytest.raises(IllegalMove, match=cause):
            match.play(0, Rename(0, name))


@pytest.mark.parametrize(("population", "hole", "after"), [(1, 1, 2), (1, 0, 1), (6, 1, 6)])
def test_fertile_adds_a_population_if_the_hole_holds_food(population, hole, after):
    state = table(f"fertile population={population}", hole=hole)
    assert before_the_reveal(state)
    assert (row(state, 0, "population"), state.hole) == ([after], hole)


@pytest.mark.parametrize(("traits", "food"), [("", 1), ("foraging", 2), ("carnivore", 0)])
def test_long_neck_takes_a_plant_from_the_bank(traits, food):
    state = table("", f"long-neck population=4 {traits}")
    assert before_the_reveal(state)
    assert row(state, 1) == [food]


def test_stored_fat_moves_onto_the_species_without_triggering_cooperation():
    state = table("fat-tissue cooperation body=4 fat=4 population=3 | population=2")
    assert before_the_reveal(state)
    assert (row(state), row(state, 0, "fat")) == ([3, 0], [1, 0])


@pytest.mark.parametrize(("first", "moved"), [(Trait.FERTILE, 2), (Trait.FAT_TISSUE, 1)])
def test_the_owner_orders_fertile_and_fat_tissue(first, moved):
    state = table("fertile fat-tissue body=4 fat=4", hole=1)
    assert not before_the_reveal(state)
    assert "acts next" in why_not(state, Feed(0))
    do(state, Trigger(0, first))
    next(RULES.advance(state, []))
    assert (row(state, 0, "population"), row(state)) == ([2], [moved])


def test_the_owner_orders_traits_linked_by_cooperation():
    assert not before_the_reveal(table("long-neck cooperation | fertile long-neck", hole=1))


def test_the_owner_is_not_asked_when_the_order_changes_nothing():
    state = table("fertile long-neck | fertile fat-tissue body=2 fat=1", hole=1)
    assert before_the_reveal(state)
    assert (row(state, 0, "population"), row(state)) == ([2, 2], [1, 1])


def test_these_traits_act_before_the_climate_does():
    state = playing("long-neck", "body=6", hands=[], zone=-2)
    for seat in (0, 1):
        do(state, EndTurn(), seat=seat)
    advance(state)
    assert state.players[0].bag == 1, "It ate, then died of cold, and its food was scored."

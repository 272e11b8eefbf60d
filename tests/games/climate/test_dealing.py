"""The deck, set-up, the deal, the end of the game and the score."""

from collections import Counter

import pytest

from tangledbank import GAMES, Match
from tangledbank.games.climate import Species
from tangledbank.games.climate.rules.cards import FACES
from tangledbank.games.climate.rules.moves import Attack
from tangledbank.games.climate.rules.state import Phase
from tangledbank.games.climate.rules.traits import Trait
from tests.games.climate.scenes import advance, do, end_round, row, table
from tests.playing import new_match

RULES = GAMES["climate"]


def test_the_deck_has_23_carnivores_and_7_of_each_other_trait():
    assert len(Trait) == 23
    assert Counter(face.trait for face in FACES) == dict.fromkeys(Trait, 7) | {Trait.CARNIVORE: 23}


def test_the_decks_figures_match_their_checksums():
    suns = [face.icons for face in FACES if face.icons > 0]
    snowflakes = [-face.icons for face in FACES if face.icons < 0]
    assert sum(face.food for face in FACES) == 540
    assert (len(suns), sum(suns), len(snowflakes), sum(snowflakes)) == (45, 71, 41, 67)


@pytest.mark.parametrize(("players", "aside"), [(2, 88), (3, 60), (4, 30), (5, 0), (6, 0)])
def test_everyone_starts_with_one_plain_species_and_five_cards(players, aside):
    state = new_match("climate", players).state
    assert len(state.set_aside) == aside
    assert len(state.deck) == 177 - aside - 5 * players
    assert state.zone.label == "Temperate"
    for player in state.players:
        assert len(player.hand) == 5
        assert [(s.population, s.body, s.traits) for s in player.row] == [(1, 1, ())]


def test_one_cold_and_one_hot_event_lie_face_up_unless_events_are_off():
    cold, hot = new_match("climate").state.pending_events
    assert cold.zone < 0 < hot.zone
    assert new_match("climate", events=False).state.pending_events == []


def test_the_first_player_is_drawn_by_lot_or_chosen():
    assert {new_match("climate", 3, seed).state.first for seed in range(30)} == {0, 1, 2}
    assert {new_match("climate", 3, seed, first=1).state.first for seed in range(9)} == {1}


def test_six_players_always_play_quickly():
    assert new_match("climate", 6, quick=False).setup.options["quick"] is True
    assert new_match("climate", 5).setup.options["quick"] is False


def test_the_events_depend_on_the_seed_and_not_on_the_number_of_players():
    assert new_match("climate", 2).state.event_decks == new_match("climate", 5).state.event_decks


def test_the_deal_is_four_cards_and_one_for_each_species_after_a_free_one():
    state = table("body=1 | body=2 | body=3", "", phase=Phase.DEAL)
    advance(state)
    assert [len(player.hand) for player in state.players] == [7, 5]
    assert row(state, 1, "population") == [1]


def dealt_from(deck, players=2, **facts):
    state = table(*["body=1"] * players, phase=Phase.DEAL, **facts)
    state.deck = state.deck[:deck]
    advance(state)
    return state


def test_a_deal_that_takes_exactly_the_last_card_does_not_end_the_game():
    state = dealt_from(10)
    assert (state.deck, state.last_round) == ([], None)


def test_running_out_while_dealing_makes_this_round_the_last_and_uses_the_cards_set_aside():
    state = dealt_from(9, discards=[1, 2])
    assert state.last_round == state.round
    assert (len(state.deck), state.set_aside, state.discards) == (87, (), [1, 2])
    end_round(state)
    assert RULES.to_act(state) == ()


def test_five_players_go_on_with_the_shuffled_discards():
    state = dealt_from(20, players=5, discards=list(range(30)))
    assert (len(state.deck), state.discards) == (25, [])


def test_with_deck_and_discards_both_empty_the_game_still_ends():
    state = dealt_from(0, players=5)
    assert state.last_round == state.round
    for seat in range(5):
        do(state, *RULES.legal_moves(state, seat)[-1:], seat=seat)
    advance(state)
    assert state.phase is Phase.OVER


def test_running_out_on_an_extinction_makes_the_next_round_the_last():
    state = table("carnivore body=2", "foraging", deck=[])
    do(state, Attack(0, 1, 0))
    assert state.last_round == state.round + 1
    end_round(state)
    assert state.phase is Phase.DEAL


def test_the_score_is_food_population_and_traits_with_stored_fat_as_food():
    state = table("population=3 body=6 fat=2 fat-tissue horns | population=2", "")
    state.players[0].bag, state.players[1].bag = 10, 4
    assert RULES.scores(state) == (10 + 2 + 5 + 2, 4)


@pytest.mark.parametrize(
    ("rows", "bags", "winners"),
    [
        (["horns", "population=6"], [0, 0], (1,)),
        (["horns", "population=2"], [0, 0], (0,)),
        (["horns", "horns population=2"], [1, 0], (1,)),
        (["horns", "climbing"], [3, 3], (0, 1)),
    ],
)
def test_ties_go_to_traits_then_population_then_are_shared(rows, bags, winners):
    state = table(*rows)
    state.players[0].bag, state.players[1].bag = bags
    assert RULES.winners(state) == winners


@pytest.mark.parametrize("text", ["wings", "body=7", "body=x", "population=0", "horns horns"])
def test_the_species_notation_names_what_it_cannot_read(text):
    with pytest.raises(ValueError, match=text.split()[-1]):
        Species.parse(text)


def test_a_seed_is_any_word_and_seven_equals_its_digit():
    def deck(seed):
        return Match.new("climate", ["Ada", "Ben"], seed=seed).state.deck

    assert deck(7) == deck("7") != deck("finch")

"""The rules of thumb, and what they do for a player who hands over routine moves."""

from tangledbank import bot
from tangledbank.core.strategy import Orders
from tangledbank.games.mutations.rules.moves import Attack, Feed, Lose, Run
from tangledbank.games.mutations.strategy import STRATEGY
from tests.games.mutations.positions import developing, feeding
from tests.playing import new_match


def routine(match):
    return STRATEGY.routine(match.view(match.to_act[0]), Orders())


def test_it_beats_random_play():
    wins = 0
    for seed in range(20):
        match, ours = new_match("mutations", 2, seed), seed % 2
        while match.to_act:
            [seat] = match.to_act
            player = bot("normal" if seat == ours else "random", seed)
            match.play(seat, player.choose(match.view(seat)))
        wins += match.winners == (ours,)
    assert wins >= 16


def test_it_prefers_a_rivals_wholesome_animal():
    match = feeding("[Obligate] []:1", "[Poisonous] []")
    assert bot("normal").choose(match.view(0)) == Attack(0, 0, 1, 1)


def test_routine_finishes_feeding_one_animal_before_starting_another():
    assert routine(feeding("[HBW]:0,1,0", "[]", food=3)) == Feed(0, 1)


def test_routine_runs_first_and_then_gives_up_the_hungry_animal():
    match = feeding("[Carnivorous]", "[Running, Mimicry]:1,0 []:1,0", food=1, runs=[1])
    match.play(0, Attack(0, 0, 1, 0))
    assert routine(match) == Run()
    match.play(1, Run())
    assert routine(match) == Lose(1, 1)


def test_routine_leaves_cards_hunts_and_ambushes_to_the_player():
    assert routine(developing("[]", "[]")) is None
    match = feeding("[Carnivorous]", "[]?", food=3)
    assert routine(match) is None
    match.play(0, Attack(0, 0, 1, 0))
    assert routine(match) is None

from tangledbank import bot
from tangledbank.core.strategy import Orders
from tangledbank.games.habitat.rules.moves import Adapt, Discard, EndTurn, Split
from tangledbank.games.habitat.rules.weather import Weather
from tangledbank.games.habitat.strategy import STRATEGY
from tests.games.habitat.tables import card, player, table
from tests.playing import new_match, played


def choice(ada, heat=5, water=5, turn=1):
    match = table(ada)
    match.state.weather, match.state.turn = Weather(heat, water), turn
    return bot("normal").choose(match.view(0))


def test_it_dresses_for_the_weather():
    def ada():
        return player((20, "Grazing", "Running"), hand=["Thick fur", "Big ears"])

    assert choice(ada(), heat=2) == Adapt(card("Thick fur"))
    assert choice(ada(), heat=8) == Adapt(card("Big ears"))


def test_it_leaves_the_trees_in_a_flood():
    ada = player((23, "Fruit eating", "Running"), hand=["Grazing", "Camouflage"])
    assert choice(ada, water=8) == Adapt(card("Grazing"))


def test_it_branches_a_thriving_species_and_not_a_failing_one():
    thriving = player((60, "level=4 generations+5 evasion+3 heat+4 cold+4"), hand=["Keen nose"])
    assert isinstance(choice(thriving), Split)
    failing = player((30, "level=1 evasion-1"), hand=["Camouflage"])
    assert choice(failing) == Adapt(card("Camouflage"))


def test_it_discards_what_it_cannot_use():
    assert choice(player((20, "Spines"), hand=["Spines"])) == Discard(card("Spines"))


def test_it_beats_random_play():
    for seed in range(4):
        match, players = (
            new_match("habitat", 2, seed, length="short"),
            [bot("normal"), bot("random")],
        )
        while match.to_act:
            [seat] = match.to_act
            match.play(seat, players[seat].choose(match.view(seat)))
        assert match.winners == (0,)


def test_only_a_go_with_nothing_to_gain_is_routine():
    match = table(player((20, "Spines"), hand=["Spines"]))
    assert STRATEGY.routine(match.view(0), Orders()) is None
    match.state.deck = []
    assert STRATEGY.routine(match.view(0), Orders()) == EndTurn()
    match.state.players[0].hand = [card("Camouflage")]
    assert STRATEGY.routine(match.view(0), Orders()) is None


def test_a_full_four_player_game_fits_a_chat_message():
    assert len(played(new_match("habitat", 4), "normal").to_code()) <= 1900


def test_so_does_one_in_which_every_hand_is_thrown_away_every_turn():
    match = new_match("habitat", 4, comeback=True)
    while match.to_act:
        moves = match.legal_moves(match.to_act[0])
        match.play(match.to_act[0], moves[max(0, len(moves) - 2)])
    assert len(match.history) >= 1200 and len(match.to_code()) <= 1900

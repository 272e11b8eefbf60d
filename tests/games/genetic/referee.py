"""Race for Intelligence's part of the conformance suite."""

from tangledbank.games.genetic.rules.moves import CallDisaster, Disaster
from tangledbank.games.genetic.rules.sheet import Line, Sheet
from tangledbank.games.genetic.rules.starters import READY_MADE
from tangledbank.games.genetic.rules.state import Call, Phase

TABLES = [
    (2, {}),
    (2, {"preset": "classic", "map": "small", "round": 4, "limit": 12}),
    (3, {"limit": 8, "round": 3}),
    (4, {"preset": "classic", "limit": 3, "round": 2}),
    *((seats, {"limit": 3}) for seats in range(5, 9)),
]

#: Whether every legal move that is not cosmetic is in `legal_moves`.
LISTS_EVERY_MOVE = False


def check(state):
    """What holds in every position."""
    assert list(state.life) == [biome.id for biome in state.world.biomes]
    for biome, species, population in state.populations():
        assert population.bd >= 1 and population.since <= state.turn
        assert species is state.species[species.id]
        assert not species.unfit_for(state.world[biome])
    for team in state.teams:
        assert sum(line.cost for line in team.sheet.lines) == team.sheet.spent <= team.ep
        assert not state.settings.orders or team.sheet.orders_used <= state.settings.orders
    assert len(set(state.struck)) == len(state.struck)
    assert state.phase is not Phase.ORDERS or any(state.life.values())


def scramble(state, seat, luck):
    """Change all that the rules hide from `seat`, without asking the code what that is."""
    state.seed += "?"
    for owner, team in enumerate(state.teams):
        if owner != seat:
            disaster = luck.choice(list(Disaster))
            team.starters = luck.choice(READY_MADE)
            team.sheet = Sheet((Line(CallDisaster(disaster)),))
            team.auto_buy, team.call = not team.auto_buy, Call(disaster, 1)
            team.has_struck, team.barred = not team.has_struck, not team.barred

"""Habitat's judgement: play the card that most improves the likely final score."""

from collections.abc import Iterator

from tangledbank.core.luck import Luck
from tangledbank.core.ruleset import Move, View
from tangledbank.core.strategy import Orders, Strategy
from tangledbank.games.habitat.outlook import POINT, Outlook
from tangledbank.games.habitat.rules import evolving
from tangledbank.games.habitat.rules.cards import FACES, Card, Kind
from tangledbank.games.habitat.rules.founding import FOUNDERS
from tangledbank.games.habitat.rules.moves import Adapt, Discard, EndTurn, Found, Split
from tangledbank.games.habitat.rules.population import MOST_GROUPS, Group, leader, merged
from tangledbank.games.habitat.rules.scoring import CARD_POINTS
from tangledbank.games.habitat.rules.species import breeding_sets
from tangledbank.games.habitat.rules.state import Phase, Player, State

#: A branch is one card short of a species, so it counts for this percentage of one.
_PROMISE = 45
#: A group smaller than this is too easily lost to be worth dividing.
_DIVISIBLE = 24


class Naturalist(Strategy[State]):
    routine_moves = (EndTurn,)

    def choose(self, view: View[State], luck: Luck) -> Move:
        state = view.known
        player = state.players[view.to_act[0]]
        if state.phase is Phase.FOUNDING:
            return _best_start(view, player)
        if evolving.may_play(state) and not state.discarded:
            gains = self.gains(state, player)
            best = max(gains, key=gains.__getitem__, default=None)
            if best and gains[best] > 0:
                return best
        if evolving.may_discard(state) and state.deck + state.discards:
            for card in _unwanted(state, player):
                return Discard(card)
        return EndTurn()

    def routine(self, view: View[State], orders: Orders) -> Move | None:
        """End a go once there is nothing to draw, and no card left that would help."""
        state = view.known
        if state.phase is Phase.FOUNDING:
            return None
        spent = not (state.deck or state.discards) and self.choose(view, Luck(0)) == EndTurn()
        return EndTurn() if spent or len(view.legal_moves) == 1 else None

    def plays(self, player: Player) -> Iterator[Adapt | Split]:
        """The plays worth weighing: on everyone, on the newest group, or on half the largest."""
        largest, newest = leader(player.groups), player.groups[-1]
        branching = len(player.groups) > len(player.species) or _linked(player)
        room = len(player.groups) < MOST_GROUPS and largest.size >= _DIVISIBLE
        for card in player.hand:
            able = evolving.lacking(player, card)
            if able:
                yield Adapt(card)
            if len(able) > 1:
                exposed = FACES[card].kind is not Kind.ADAPTATION
                for group in able:
                    if exposed or (branching and group is newest):
                        yield Adapt(card, (group.number,))
            if room and not branching and largest in able:
                yield Split(card, largest.number, (largest.size - 1) // 2)

    def gains(self, state: State, player: Player) -> dict[Adapt | Split, int]:
        outlook = Outlook(state, player.seat)
        now = outlook.population(player.groups)
        gains = {}
        for move in self.plays(player):
            groups = merged(evolving.outcome(player, move))
            gain = outlook.population(groups) - now
            if isinstance(move, Split) or FACES[move.card].kind is Kind.ADAPTATION:
                gain += CARD_POINTS * POINT
            if isinstance(move, Split) and state.turn < state.last_turn:
                gain += _promise(outlook, groups, player)
            gains[move] = gain
        return gains


def _linked(player: Player) -> bool:
    return sum(len(species.groups) for species in player.species) > len(player.groups)


def _promise(outlook: Outlook, groups: list[Group], player: Player) -> int:
    if len(groups) == len(player.groups) or len(breeding_sets(groups)) > len(player.species):
        return 0
    return outlook.species(groups[-1].genome, groups[-1].size) * _PROMISE // 100


def _best_start(view: View[State], player: Player) -> Move:
    outlook = Outlook(view.known, player.seat)

    def prospects(move: Found) -> int:
        return outlook.species(player.stock.gaining(move.card, FACES[move.card]), FOUNDERS)

    return max((move for move in view.legal_moves if isinstance(move, Found)), key=prospects)


def _unwanted(state: State, player: Player) -> Iterator[Card]:
    """The cards that would not help the largest group."""
    outlook, main = Outlook(state, player.seat), leader(player.groups)
    now = outlook.species(main.genome, main.size)
    for card in player.hand:
        face = FACES[card]
        useless = face.name in main.genome.names
        if useless or outlook.species(main.genome.gaining(card, face), main.size) <= now:
            yield card


STRATEGY = Naturalist()

"""A whole turn's orders, chosen from the public position: intelligence first, then income."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from tangledbank.core.errors import IllegalMove
from tangledbank.core.luck import Luck
from tangledbank.core.ruleset import Move, View
from tangledbank.core.strategy import Strategy
from tangledbank.games.genetic.rules import kingdoms, migration, orders, prices, starters
from tangledbank.games.genetic.rules.body import WINNING_INTELLIGENCE, Ability, Trait
from tangledbank.games.genetic.rules.changes import Gain, Increase
from tangledbank.games.genetic.rules.foraging import Niche, forage
from tangledbank.games.genetic.rules.moves import (
    Accept,
    Adopt,
    CallDisaster,
    Convert,
    Disaster,
    Evolve,
    Lock,
    Order,
    Resize,
    Spread,
)
from tangledbank.games.genetic.rules.refusals import why_not
from tangledbank.games.genetic.rules.sheet import Line, Sheet
from tangledbank.games.genetic.rules.species import Species
from tangledbank.games.genetic.rules.state import (
    Phase,
    State,
    per_turn,
    ranges,
    scene_in,
    species_of,
)
from tangledbank.games.genetic.strategy.ideas import Idea, ideas, line_for

#: An idea must earn back its price in this many turns, or biodiversity is the better buy.
_PATIENCE = 20


class Advice(NamedTuple):
    order: Order
    reason: str


def _champion(state: State, seat: int) -> Species | None:
    """The animal that is nearest to winning: each level of intelligence is worth a size."""
    animals = [one for one in species_of(state, seat) if not one.plant]
    return max(animals, key=lambda one: (one.intelligence + one.body.stature, one.id), default=None)


def _thrives(state: State, line: Line) -> bool:
    """Whether the child of a speciation would find room, and lose no fight."""
    child, biome = line.child, line.places[0]
    if not child or not migration.prospect(state, child, biome).inviting:
        return False
    return all(link.loser != child.id for link in forage(child, scene_in(state, biome))[1])


def _thinking(state: State, seat: int) -> Iterator[Idea]:
    """At most one step for the champion: spare EP at first, and all of them near the finish."""
    champion, ep, settings = _champion(state, seat), state.teams[seat].ep, state.settings
    if not champion:
        return
    last = prices.intelligence(WINNING_INTELLIGENCE, champion.body.stature, settings.mind)
    sprint = 2 * last <= 3 * ep or 0 <= settings.limit - state.turn < 3
    homes = sorted(
        ranges(state)[champion.id],
        key=lambda biome: (biome != state.world.cradle, -state.life[biome][champion.id].bd),
    )
    if champion.shortfall(state.world[homes[0]]) and not sprint:
        warmer = Evolve(champion.id, homes[0], Increase(Trait.TEMPERATURE), None, None)
        if line := line_for(state, seat, warmer):
            yield Idea((warmer,), "The cold is killing this team’s best hope.", line.cost, 0)
            return
    for change in (Increase(Trait.INTELLIGENCE, twice=True), Increase(Trait.INTELLIGENCE)):
        wins = champion.intelligence + 1 + change.twice == WINNING_INTELLIGENCE
        budget = ep if sprint or wins else ep // 6
        plain = line_for(state, seat, Evolve(champion.id, homes[0], change, None, None))
        if not plain or plain.cost > budget:
            continue
        if wins:
            yield Idea((plain.order,), "This reaches intelligence 10.", plain.cost, 0)
            return
        for biome in homes[:3]:
            line = line_for(state, seat, Evolve(champion.id, biome, change, Resize.GROW, (), True))
            if line and line.cost <= max(budget, ep // 2) and _thrives(state, line):
                reason = "Intelligence wins the game, and costs less the larger the animal is."
                yield Idea((line.order,), reason, line.cost, 0)
                return
        yield Idea((plain.order,), "Intelligence wins the game.", plain.cost, 0)
        return
    yield from _stature(state, seat, champion, homes)


def _stature(state: State, seat: int, champion: Species, homes: list[int]) -> Iterator[Idea]:
    reason = "The larger an animal counts, the less its intelligence costs."
    for biome in homes[:3]:
        line = line_for(state, seat, Evolve(champion.id, biome, None, Resize.GROW, (), True))
        if line and 2 * line.cost <= state.teams[seat].ep and _thrives(state, line):
            yield Idea((line.order,), reason, line.cost, 0)
            return
    hive = line_for(state, seat, Evolve(champion.id, homes[0], Gain(Ability.HIVE), None, None))
    if hive and champion.intelligence > 4:
        yield Idea((hive.order,), reason, hive.cost, 0)


def _recovery(state: State, seat: int) -> Iterator[Idea]:
    """Accept a gift, or else found a lost kingdom again."""
    if len(state.teams[seat].kingdoms) > 1:
        return
    tries: list[Order] = [Accept(offer.species) for _, offer in state.offers if offer.team == seat]
    for source in kingdoms.convertible(state, seat):
        for pair in starters.READY_MADE[:2]:
            design = pair.animal if source.plant else pair.plant
            tries += [Convert(source.id, biome, design) for biome in ranges(state)[source.id][:3]]
    for order in tries:
        line = line_for(state, seat, order)
        if line and (not line.child or forage(line.child, scene_in(state, line.places[0]))[0]):
            yield Idea((order,), "It brings back the kingdom that this team has lost.", 0, 0)
            return


@per_turn
def plan(state: State, seat: int) -> tuple[Advice, ...]:
    """The best first."""
    ep, slots = state.teams[seat].ep, state.settings.orders
    # Where orders are few, using one up costs something too.
    toll = ep // slots if slots else 1
    ranked = sorted(
        (idea for idea in ideas(state, seat) if 0 < idea.gain * _PATIENCE >= idea.cost),
        key=lambda idea: -Fraction(idea.gain, 1 + idea.cost + toll * len(idea.orders)),
    )
    chosen: dict[Order, str] = {}
    filled: set[tuple[int, Niche | None]] = set()
    sheet = Sheet()
    for idea in (*_recovery(state, seat), *_thinking(state, seat), *ranked):
        new = [order for order in idea.orders if order not in chosen]
        clashes = sum(place in filled for place in idea.fills)
        if idea.cost > ep or 0 < slots < len(chosen) + len(new) or 2 * clashes > len(idea.fills):
            continue
        try:
            for order in new:
                if not isinstance(order, Spread):
                    sheet = orders.with_order(state, seat, sheet, order)
        except IllegalMove:
            continue
        ep -= idea.cost
        filled.update(idea.fills)
        for order in new:
            follows = order is not idea.orders[0]
            chosen[order] = "Its new descendant has niches nearby." if follows else idea.reason
    return tuple(Advice(*item) for item in chosen.items())


def _open_advice(state: State, seat: int, advice: list[Advice]) -> Iterator[Advice]:
    """What could go on the team's sheet as it stands."""
    sheet = state.teams[seat].sheet
    given = set(sheet.orders)
    for one in advice:
        if one.order not in given and not why_not(orders.with_order, state, seat, sheet, one.order):
            yield one


def suggestions(known: State, seat: int, most: int = 3) -> list[Advice]:
    """A few good orders that the team has not given yet, each legal on its own."""
    if known.phase is not Phase.ORDERS or not known.teams[seat].kingdoms:
        return []
    found = _open_advice(known, seat, list(plan(known, seat)))
    return [advice for _, advice in zip(range(most), found, strict=False)]


def _revenge(state: State, seat: int) -> Order | None:
    """A team far behind strikes at the large and the widespread. Turns are shared out,
    so that calls never tie."""
    behind = 2 * state.teams[seat].ep < max(team.ep for team in state.teams)
    if not behind or state.turn % len(state.teams) != seat:
        return None
    sheet = state.teams[seat].sheet
    calls = map(CallDisaster, (Disaster.SUPERNOVA, Disaster.REVERSAL))
    return next((c for c in calls if not why_not(orders.with_order, state, seat, sheet, c)), None)


class Sensible(Strategy[State]):
    def choose(self, view: View[State], luck: Luck) -> Move:
        state, seat = view.known, view.seat
        assert seat is not None
        if state.phase is Phase.STARTERS:
            return luck.choice(view.legal_moves)
        if state.phase is Phase.NEWCOMERS:
            offered = [move for move in view.legal_moves if isinstance(move, Adopt)]
            return max(offered, key=lambda move: len(ranges(state)[move.species]))
        # In the order of the sheet, and on from the last one given, so that nothing is rewritten.
        advice = sorted(plan(state, seat), key=lambda one: orders.rank(one.order))
        given = set(state.teams[seat].sheet.orders)
        done = max((at + 1 for at, one in enumerate(advice) if one.order in given), default=0)
        if not given and (call := _revenge(state, seat)):
            return call
        return next((one.order for one in _open_advice(state, seat, advice[done:])), Lock())


STRATEGY = Sensible()

"""The road to intelligence 10: which animal takes it, its next step, and how far there is to go."""

from collections.abc import Iterator

from tangledbank.games.genetic.rules import migration, prices
from tangledbank.games.genetic.rules.body import (
    LARGEST,
    WINNING_INTELLIGENCE,
    Ability,
    Body,
    Diet,
    Trait,
)
from tangledbank.games.genetic.rules.changes import Eat, Gain, Increase
from tangledbank.games.genetic.rules.moves import Evolve, Resize
from tangledbank.games.genetic.rules.settings import Settings
from tangledbank.games.genetic.rules.sheet import Line
from tangledbank.games.genetic.rules.species import Species
from tangledbank.games.genetic.rules.state import State, ranges, species_of
from tangledbank.games.genetic.strategy.ideas import Idea, costs_fights, line_for

ONE_LEVEL, TWO_LEVELS = Increase(Trait.INTELLIGENCE), Increase(Trait.INTELLIGENCE, twice=True)
#: Times are in thousandths of a turn.
TURN = 1000
_FARTHEST = 80
#: A team's income rises by about this, and an eighth, in a turn of ordinary play.
_RISE = 35


def champion(state: State, seat: int) -> Species | None:
    """The animal that is nearest to winning: each level of intelligence is worth a size."""
    animals = [one for one in species_of(state, seat) if not one.plant]
    return max(animals, key=lambda one: (one.intelligence + one.body.stature, one.id), default=None)


def _homes(state: State, animal: Species) -> list[int]:
    return sorted(
        ranges(state)[animal.id],
        key=lambda biome: (biome != state.world.cradle, -state.life[biome][animal.id].bd),
    )


def _explained(state: State, line: Line) -> Idea:
    child, mind = line.child, state.settings.mind
    assert child and child.parent is not None
    parent, level = state.species[child.parent], child.intelligence
    before, after = (
        prices.intelligence(WINNING_INTELLIGENCE, one.body.stature, mind) for one in (parent, child)
    )
    saving = f"cuts the price of the winning level from {before:,} to {after:,} EP"
    if level == WINNING_INTELLIGENCE:
        reason = f"This reaches intelligence {level}, which ends the race."
    elif level > parent.intelligence:
        reason = f"This reaches intelligence {level} of the {WINNING_INTELLIGENCE} that win"
        reason += f", and growing {saving}." if after < before else "."
    elif after < before:
        reason = f"Counting as a larger animal {saving}."
    else:
        reason = "The cold is killing this team’s best hope."
    return Idea((line.order,), reason, line.cost, 0)


def in_place(state: State, animal: Species, change: Increase | Gain) -> Idea | None:
    """The change for the animal itself, if the team can pay for it."""
    order = Evolve(animal.id, _homes(state, animal)[0], change, None, None)
    line = line_for(state, animal.owner, order)
    return line and _explained(state, line)


def _grown(state: State, animal: Species, change: Increase | Eat | None) -> Idea | None:
    """The change for a larger offshoot, wherever that would find room and cost no fight."""
    for biome in _homes(state, animal)[:3]:
        line = line_for(
            state, animal.owner, Evolve(animal.id, biome, change, Resize.GROW, (), True)
        )
        if (
            line
            and (child := line.child)
            and migration.prospect(state, child, biome).inviting
            and not costs_fights(state, child, biome)
        ):
            return _explained(state, line)
    return None


def _merely_grown(state: State, animal: Species) -> Idea | None:
    """An animal that has outgrown its food takes to filtering, which feeds any size."""
    return _grown(state, animal, None) or _grown(state, animal, Eat(Diet.FILTER))


def winning_step(state: State, seat: int) -> Idea | None:
    for animal in species_of(state, seat):
        change = {1: ONE_LEVEL, 2: TWO_LEVELS}.get(WINNING_INTELLIGENCE - animal.intelligence)
        if change and (step := in_place(state, animal, change)):
            return step
    return None


def last_step(state: State, seat: int) -> Idea | None:
    """At the turn limit, only the highest level counts."""
    steps = [
        (animal.intelligence + 1 + change.twice, step)
        for animal in species_of(state, seat)
        for change in (ONE_LEVEL, TWO_LEVELS)
        if animal.intelligence + change.twice >= state.teams[seat].standing.intelligence
        and (step := in_place(state, animal, change))
    ]
    return max(steps, key=lambda step: (step[0], -step[1].cost))[1] if steps else None


def sensible_step(state: State, seat: int) -> Idea | None:
    """A step for the champion: spare EP at first, and all of them near the finish."""
    animal, ep, settings = champion(state, seat), state.teams[seat].ep, state.settings
    if state.turn == settings.limit:
        return last_step(state, seat)
    if not animal:
        return None
    last = prices.intelligence(WINNING_INTELLIGENCE, animal.body.stature, settings.mind)
    sprint = 2 * last <= 3 * ep or 0 <= settings.limit - state.turn < 3
    cold = animal.climate[0] < state.world[_homes(state, animal)[0]].temperature
    if cold and not sprint and (warmer := in_place(state, animal, Increase(Trait.TEMPERATURE))):
        return warmer
    budget = ep if sprint else ep // 5
    for change in (TWO_LEVELS, ONE_LEVEL):
        if (plain := in_place(state, animal, change)) and plain.cost <= budget:
            grown = _grown(state, animal, change)
            return grown if grown and grown.cost <= max(budget, ep // 2) else plain
    if (grown := _merely_grown(state, animal)) and 2 * grown.cost <= ep:
        return grown
    return in_place(state, animal, Gain(Ability.HIVE)) if animal.intelligence > 4 else None


def possible_steps(state: State, seat: int) -> Iterator[Idea]:
    if animal := champion(state, seat):
        grown = [_grown(state, animal, change) for change in (ONE_LEVEL, TWO_LEVELS)]
        plain = [in_place(state, animal, change) for change in (ONE_LEVEL, TWO_LEVELS)]
        yield from filter(None, (_merely_grown(state, animal), *grown, *plain))


def time_to_win(body: Body, income: int, settings: Settings) -> int:
    """If it grew and learnt as fast as it could, while the EP left over raised the income."""
    level, turns = body.intelligence, 0
    while turns < _FARTHEST:
        turns += 1
        goals = range(level + 1, min(level + settings.leap, WINNING_INTELLIGENCE) + 1)
        costs = [prices.intelligence(goal, body.stature, settings.mind) for goal in goals]
        rise, left = _RISE + income // 8, income
        if goals[-1] == WINNING_INTELLIGENCE and sum(costs) <= income:
            return turns * TURN - min(TURN // 2, (income - sum(costs)) * TURN // rise)
        if body.size < LARGEST and not body.hive and prices.size(body, growing=True) <= left:
            left -= prices.size(body, growing=True)
            body = body.but(size=body.size + 1)
        for goal, cost in zip(goals, costs, strict=True):
            if cost > left or goal == WINNING_INTELLIGENCE:
                break
            level, left = goal, left - cost
        income += rise * (income + 2 * left) // max(1, 2 * income)
    return turns * TURN

"""The dice that open a turn: births, predators, the climate, disasters, heat and water."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from tangledbank.core.luck import Luck
from tangledbank.core.ruleset import Event
from tangledbank.games.habitat.rules import founding, growth, speciation, weather
from tangledbank.games.habitat.rules.dealing import discard_hand
from tangledbank.games.habitat.rules.events import (
    Cause,
    ClimateRolled,
    DisasterStruck,
    Tally,
    TurnBegan,
    WentExtinct,
)
from tangledbank.games.habitat.rules.population import Genome, Group, headcount, leader, share_out
from tangledbank.games.habitat.rules.species import Species, Who
from tangledbank.games.habitat.rules.state import Era, Player, State
from tangledbank.games.habitat.rules.weather import MILD, Disaster, Weather

#: Given a species and its groups, how many million each of them gains or loses.
Toll = Callable[[Who, list[Group]], list[int]]


def begin_turn(state: State, log: list[Event]) -> None:
    state.turn += 1
    log.append(TurnBegan(state.turn))
    disasters: list[Disaster] = []
    if state.turn > 1:
        # The climate comes after births and predators, but neither depends on it.
        if state.turn == state.next_change:
            change_climate(state, Luck(state.seed, "climate", state.turn), log)
            if state.disasters:
                disasters = strike(state, Luck(state.seed, "disaster", state.turn), log)
        _live_through_turn(state, disasters.count(Disaster.METEOR), log)
    populations = tuple([player.population for player in state.players])
    state.eras += (Era(state.weather, populations, tuple(disasters)),)
    state.waiting = tuple([seat for seat in state.order if populations[seat]])


def change_climate(state: State, luck: Luck, log: list[Event]) -> None:
    effect, delay, before = luck.roll(4), luck.roll(4), state.weather
    state.weather = before.shifted(*weather.SHIFTS[effect])
    state.next_change = state.turn + delay
    state.last_change = ClimateRolled(effect, delay, before, state.weather)
    log.append(state.last_change)


def strike(state: State, luck: Luck, log: list[Event]) -> list[Disaster]:
    struck = list(weather.strikes(luck))
    for each in struck:
        state.weather = state.weather.shifted(each.heat, each.water)
        log.append(DisasterStruck(each, state.weather))
    return [each.disaster for each in struck]


def _live_through_turn(state: State, meteors: int, log: list[Event]) -> None:
    levels = [player.levels for player in state.players]
    for seat in state.order:
        player = state.players[seat]
        if not player.groups:
            player.tallies = ()
            continue
        rivals = [level for other, held in enumerate(levels) if other != seat for level in held]
        live(
            player, rivals, meteors, state.weather, Luck(state.seed, "dice", state.turn, seat), log
        )
        if not player.groups:
            log.append(WentExtinct(seat))
            discard_hand(state, player)
            if state.comeback:
                founding.come_back(state, player, log)


@dataclass(slots=True)
class _Sum:
    """A species' `Tally` in the making."""

    species: Species
    before: int
    births: growth.Births
    hunt: growth.Hunt = field(init=False)
    terms: list[tuple[Cause, int]] = field(default_factory=list)

    def closed(self, after: int) -> Tally:
        if shared := after - self.before - sum([change for _, change in self.terms]):
            self.terms.append((Cause.SHARED, shared))
        return Tally(self.species.who, self.before, (*self.terms,), after, self.births, self.hunt)


def live(
    player: Player, rivals: Sequence[int], meteors: int, now: Weather, luck: Luck, log: list[Event]
) -> None:
    """One player's gains and losses, given the levels at which other players' species feed."""
    sums: dict[Who, _Sum] = {}
    deaths: list[Event] = []

    def born(who: Who, groups: list[Group]) -> list[int]:
        genome, size = leader(groups).genome, headcount(groups)
        births = growth.births(genome, size, genome.level in rivals, luck)
        sums[who] = _Sum(Species(who, tuple([group.number for group in groups])), size, births)
        return _by_size(births.total, groups)

    def eaten(who: Who, groups: list[Group]) -> list[int]:
        sums[who].hunt = hunt = growth.hunt(leader(groups).genome, luck)
        return _by_size(hunt.total, groups)

    steps: list[tuple[Cause, Toll]] = [(Cause.BORN, born), (Cause.EATEN, eaten)]
    steps += [(Cause.METEOR, lambda _, groups: _by_size(weather.METEOR_LOSS, groups))] * meteors
    if now.heat != MILD:
        cause = Cause.HEAT if now.heat > MILD else Cause.COLD
        steps.append((cause, lambda _, groups: exposed(groups, weather.heat_loss, now.heat)))
    if not now.has_trees:
        cause = Cause.FLOOD if now.water > MILD else Cause.DROUGHT
        steps.append((cause, lambda _, groups: exposed(groups, weather.water_loss, now.water)))
    for cause, toll in steps:
        _take(player, cause, toll, sums, deaths)
    player.tallies = tuple(
        [each.closed(headcount(player.members(each.species))) for each in sums.values()]
    )
    log += player.tallies
    log += deaths


def _take(
    player: Player, cause: Cause, toll: Toll, sums: dict[Who, _Sum], log: list[Event]
) -> None:
    """One step for all a player's species at once, so that their order does not matter."""
    sizes = {group.number: group.size for group in player.groups}
    changed = False
    for species in player.species:
        groups, total = player.members(species), 0
        for group, share in zip(groups, toll(species.who, groups), strict=True):
            if share:
                change = share if cause is Cause.BORN else -min(share, sizes[group.number])
                sizes[group.number] += change
                total += change
        if total or cause is Cause.EATEN:
            sums[species.who].terms.append((cause, total))
            changed = changed or total != 0
    if changed:
        player.groups = tuple([group.sized(sizes[group.number]) for group in player.groups])
        if 0 in sizes.values():
            speciation.bury(player, cause, log)


def _by_size(amount: int, groups: Sequence[Group]) -> list[int]:
    return [amount] if len(groups) == 1 else share_out(amount, [group.size for group in groups])


def exposed(groups: Sequence[Group], loss: Callable[[Genome, int], int], level: int) -> list[int]:
    """Each group's own loss, weighted by its share of the species. Halves round up."""
    weights, size = [loss(group.genome, level) * group.size for group in groups], headcount(groups)
    return share_out((2 * sum(weights) + size) // (2 * size), weights)

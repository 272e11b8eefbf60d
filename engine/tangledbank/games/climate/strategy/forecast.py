"""What the food cards may bring, and how long the game has to run."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from tangledbank.games.climate.rules import environment
from tangledbank.games.climate.rules.board import Kind, Weather, Zone
from tangledbank.games.climate.rules.cards import FACES, HIDDEN, Card
from tangledbank.games.climate.rules.dealing import CARDS_DEALT
from tangledbank.games.climate.rules.state import State

#: Points, plants, population and chances are all reckoned in hundredths.
ONE = 100
_USUAL_FOOD_CARD = 3
_BARREN = (Kind.METEORITE, Kind.DESERTIFICATION, Kind.WILDFIRE)


class Season(NamedTuple):
    """One of the ways in which the marker may move."""

    chance: int
    zone: Zone
    weather: Weather
    event: Kind | None
    #: What is added to the watering hole, if the unseen food cards are ordinary.
    growth: int


def rounds_left(state: State) -> int:
    """After this one."""
    if state.last_round is not None:
        return state.last_round - state.round
    return len(state.deck) // sum(CARDS_DEALT + max(2, len(p.row)) for p in state.players) + 1


def card_price(state: State) -> int:
    """What a card is worth if it is kept."""
    return 65 if rounds_left(state) else 1


def seasons(state: State, food_card: Card | None) -> list[Season]:
    """The outcomes of the reveal, for a player who knows one food card or none."""
    unseen, icons, food = len(state.players), environment.thaw_suns(state), 0
    if food_card is not None and food_card != HIDDEN:
        unseen, icons, food = unseen - 1, icons + FACES[food_card].icons, FACES[food_card].food
    found = []
    for step, chance in zip((-1, 0, 1), _drift(unseen, icons), strict=True):
        zone = Zone(max(Zone.ICE_AGE, min(Zone.SCORCHING, state.zone + step)))
        event = environment.event_at(state, zone)
        weather, modifier = environment.conditions(state, zone, event)
        kind = event.kind if event else None
        growth = food + _USUAL_FOOD_CARD * unseen + modifier
        if chance:
            found.append(Season(chance, zone, weather, kind, growth))
    return found


def harvests(state: State, coming: list[Season], bounty: int) -> list[tuple[int, int]]:
    """(chance, plants in the hole), allowing for lean and rich food cards."""
    spread = 3 + len(state.players) // 2
    chances: dict[int, int] = {}
    for season in coming:
        barren = state.meteorite or season.event in _BARREN
        for luck, share in ((-spread, 3), (0, 4), (spread, 3)):
            growth = season.growth + luck + bounty
            plants = ONE * max(0, state.hole + (min(0, growth) if barren else growth))
            chances[plants] = chances.get(plants, 0) + season.chance * share
    return [(chance // 10, plants) for plants, chance in chances.items()]


@cache
def _drift(unseen: int, icons: int) -> tuple[int, int, int]:
    """The chances of colder, the same and warmer."""
    totals, deck = Counter({icons: 1}), Counter(face.icons for face in FACES)
    for _ in range(unseen):
        before, totals = totals, Counter()
        for total, ways in before.items():
            for more, cards in deck.items():
                totals[total + more] += ways * cards
    colder = ONE * sum(ways for total, ways in totals.items() if total < 0) // totals.total()
    warmer = ONE * sum(ways for total, ways in totals.items() if total > 0) // totals.total()
    return colder, ONE - colder - warmer, warmer

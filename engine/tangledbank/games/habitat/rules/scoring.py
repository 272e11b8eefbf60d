"""The score."""

from typing import NamedTuple

from tangledbank.games.habitat.rules.cards import FACES, Card
from tangledbank.games.habitat.rules.population import cards_of
from tangledbank.games.habitat.rules.state import Player

CARD_POINTS, SPECIES_POINTS = 2, 20


class Score(NamedTuple):
    cards: int
    population: int
    species: int

    @classmethod
    def of(cls, player: Player) -> "Score":
        cards = CARD_POINTS * len(cards_in_play(player))
        return cls(cards, player.population, SPECIES_POINTS * len(player.species))


def cards_in_play(player: Player) -> set[Card]:
    """Each physical card once, however many groups, living or dead, have it."""
    cards = cards_of(player.groups) | player.fossils
    if not player.doubles:
        return cards
    names = {FACES[card].name for card in cards}
    return cards | {card for card in player.doubles if FACES[card].name in names}

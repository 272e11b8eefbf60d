"""The Development phase: cards are announced first and seen afterwards, if at all."""

from collections.abc import Iterator

from tangledbank.core.ruleset import Event, Move
from tangledbank.games.mutations.rules import life
from tangledbank.games.mutations.rules.cards import FACES, Card, trait_of
from tangledbank.games.mutations.rules.decision import Decision, interned
from tangledbank.games.mutations.rules.events import (
    Flipped,
    Kept,
    Origin,
    Passed,
    Removed,
    RoundBegan,
    Slide,
)
from tangledbank.games.mutations.rules.moves import (
    AddAnimal,
    AddSpecies,
    Diverge,
    Mutate,
    Pass,
    Shed,
)
from tangledbank.games.mutations.rules.species import Species
from tangledbank.games.mutations.rules.state import Player, State, Step
from tangledbank.games.mutations.rules.traits import DIETS, HARMFUL, Trait

_CANNOT_PAY = "Extremophile: a new animal costs two cards, and only one is left."


def begin_round(state: State, log: list[Event]) -> None:
    state.round += 1
    if not state.deck:
        state.last_round = state.round
    log.append(RoundBegan(state.round, state.first, state.round == state.last_round))
    for seat in state.seats_from(state.first):
        player = state.players[seat]
        player.passed = False
        for species in player.row:
            if Trait.BUDDING in species.traits and _can_pay(player, species):
                life.breed(player, species, log, Trait.BUDDING)
    state.begin_turn(state.first, Step.DEVELOP)


def _can_pay(player: Player, species: Species) -> bool:
    return len(player.deck) > life.surcharge(species)


def _at_limit(state: State, player: Player, species: Species) -> bool:
    return state.population_limit and len(species.animals) >= len(player.row)


def _moves(state: State) -> Iterator[Move]:
    player = state.players[state.asked]
    yield interned(Pass)
    if not player.deck:
        return
    yield interned(AddSpecies)
    for species in player.row:
        number = species.who.number
        if len(species.animals) == 1:
            yield interned(Mutate, number)
        if _can_pay(player, species):
            if not _at_limit(state, player, species):
                yield interned(AddAnimal, number)
            if state.divergence:
                yield interned(Diverge, number)


def _refusal(state: State, move: Move) -> str | None:
    """A player with no cards is never asked: the pass is forced."""
    if not isinstance(move, Mutate | AddAnimal | Diverge):
        return None
    player, species = state.players[state.asked], state.species(state.asked, move.species)
    match move:
        case Mutate() if len(species.animals) > 1:
            return "Only a species of one animal can take a trait."
        case Diverge() if not state.divergence:
            return "This table is playing without Divergence."
        case AddAnimal() if _at_limit(state, player, species):
            return "Population limit: a species cannot have more animals than you have species."
        case AddAnimal() | Diverge() if not _can_pay(player, species):
            return _CANNOT_PAY
    return None


def _play(state: State, move: Move, log: list[Event]) -> None:
    seat = state.asked
    player = state.players[seat]
    match move:
        case Mutate(number):
            _flip(state, state.species(seat, number), player.deck.pop(), log)
        case AddAnimal(number):
            life.breed(player, state.species(seat, number), log)
        case AddSpecies():
            life.found(state, seat, player.deck.pop(), Origin.ANNOUNCED, log)
        case Diverge(number):
            parent = state.species(seat, number)
            life.pay_surcharge(player, parent, log)
            life.found(state, seat, player.deck.pop(), Origin.DIVERGENCE, log, parent)
        case Pass():
            player.passed = True
            log.append(Passed(seat, len(player.deck)))
    if state.step is Step.DEVELOP:
        _next_turn(state)


def _next_turn(state: State) -> None:
    for seat in state.seats_from(state.left_of(state.turn)):
        if not state.players[seat].passed:
            state.begin_turn(seat, Step.DEVELOP)
            return
    state.step = Step.CLIMATE


def slide_past(species: Species, trait: Trait) -> Slide | None:
    """Why a species cannot take a trait, or None if it can."""
    if len(species.animals) > 1:
        return Slide(species.who, None)
    for held in species.traits:
        if held is trait or (held in DIETS and trait in DIETS):
            return Slide(species.who, held)
    return None


def _flip(state: State, announced: Species, card: Card, log: list[Event]) -> None:
    seat, trait = state.asked, trait_of(card)
    row = state.players[seat].row
    slides: list[Slide] = []
    for species in row[row.index(announced) :]:
        if slide := slide_past(species, trait):
            slides.append(slide)
        else:
            log.append(Flipped(seat, FACES[card], tuple(slides), species.who, species.traits))
            _land(state, species, card, log)
            return
    log.append(Flipped(seat, FACES[card], tuple(slides), None))
    life.found(state, seat, card, Origin.HOMELESS, log)


def _land(state: State, species: Species, card: Card, log: list[Event]) -> None:
    seat, trait = state.asked, trait_of(card)
    if trait is Trait.SIMPLIFICATION:
        # A shared card is always older than one that is not, so only the newest need be tried.
        if species.cards and not state.players[seat].shares(species.cards[-1]):
            _remove_newest(state, species, Origin.SIMPLIFICATION, log)
        life.found(state, seat, card, Origin.SIMPLIFICATION, log, species)
        return
    species.wear((*species.cards, card))
    if trait in HARMFUL and len(species.cards) == 1:
        state.afflicted, state.step = species.who.number, Step.SHED


def _remove_newest(state: State, species: Species, origin: Origin, log: list[Event]) -> None:
    card = species.cards[-1]
    species.wear(species.cards[:-1])
    log.append(Removed(species.who, trait_of(card), origin is Origin.SIMPLIFICATION))
    life.found(state, state.asked, card, origin, log, species)


def _shed_or_keep(state: State, move: Move, log: list[Event]) -> None:
    assert state.afflicted is not None
    species = state.species(state.asked, state.afflicted)
    if isinstance(move, Shed):
        _remove_newest(state, species, Origin.SHED, log)
    else:
        log.append(Kept(species.who, species.traits[0]))
    state.afflicted = None
    _next_turn(state)


DEVELOP = Decision(
    (Mutate, AddAnimal, AddSpecies, Diverge, Pass),
    "This is Development: play the top card of your deck, or pass.",
    _moves,
    _play,
    _refusal,
)
SHED = Decision(
    (Shed, Pass),
    "First keep the harmful trait, or make a new species of it.",
    lambda state: iter((Shed(), Pass())),
    _shed_or_keep,
)

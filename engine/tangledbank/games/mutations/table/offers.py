"""What the seat at the controls is offered: which things light up, and what pressing them does."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeAlias

import htpy as h

from tangledbank.core.ruleset import Move
from tangledbank.drawing.controls import Attributes
from tangledbank.drawing.lettering import listed
from tangledbank.drawing.parts import button
from tangledbank.drawing.presenter import Table
from tangledbank.games.mutations.rules import attacks, feeding, hunting
from tangledbank.games.mutations.rules.events import Token
from tangledbank.games.mutations.rules.moves import (
    Ambush,
    Attack,
    Feed,
    Graze,
    Ignore,
    Infest,
    Lose,
    Mutate,
    Pass,
    Redirect,
    Run,
    Shed,
    Shelter,
)
from tangledbank.games.mutations.rules.ruleset import RULESET
from tangledbank.games.mutations.rules.species import Species, Who
from tangledbank.games.mutations.rules.state import State, Step
from tangledbank.games.mutations.rules.traits import Trait


@dataclass(frozen=True, slots=True)
class Held:
    """What has been picked: a token, or a hunter (species, animal) and then perhaps its prey."""

    token: Token | None = None
    hunter: tuple[int, int] | None = None
    prey: Who | None = None
    #: A species that is being looked at.
    about: Who | None = None


MutationsTable: TypeAlias = Table[State, Held]


@dataclass(slots=True)
class Offers:
    """Things without an offer explain themselves when pressed."""

    prompt: str = ""
    #: For a species: its control, and a caption that says what pressing it would do.
    species: dict[Who, tuple[Attributes, str]] = field(default_factory=dict)
    animals: dict[tuple[Who, int], Attributes] = field(default_factory=dict)
    trays: dict[Token, Attributes] = field(default_factory=dict)
    #: The token in hand, or the hunter with its animal, or the prey.
    chosen: tuple[object, ...] = ()
    buttons: list[h.Node] = field(default_factory=list)


def attempt(table: MutationsTable, move: Move) -> Attributes:
    """A move if it is legal, and otherwise the rules' reason against it."""
    state = table.view.known
    if refusal := RULESET.refusal(state, state.asked, move):
        return table.controls.refuse("Not allowed", refusal)
    return table.controls.play(move)


def _choice(table: MutationsTable, move: Move, label: str, note: str = "") -> h.Element:
    return button(table.controls.play(move), label, note and h.small[note])


def _own(table: MutationsTable) -> list[Species]:
    state = table.view.known
    return state.players[state.asked].row


def _develop(table: MutationsTable) -> Offers:
    offers = Offers("say what your unseen top card will be")
    for species in _own(table):
        if (move := Mutate(species.who.number)) in table.view.legal_moves:
            offers.species[species.who] = table.controls.play(move), "Flip a trait"
    offers.buttons.append(_choice(table, Pass(), "Pass", "and keep the rest"))
    return offers


def _shed(table: MutationsTable) -> Offers:
    state = table.view.known
    species = next(each for each in _own(table) if each.who.number == state.afflicted)
    buttons: list[h.Node] = [
        _choice(table, Shed(), "Shed it", "as a new species"),
        _choice(table, Pass(), "Keep it", "as a trait"),
    ]
    prompt = f"{species.traits[0]} is harmful, but a first trait may be shed"
    return Offers(prompt, chosen=(species.who,), buttons=buttons)


PLACING: dict[Token, tuple[type, str]] = {
    Token.FOOD: (Feed, "feed an animal"),
    Token.SHELTER: (Shelter, "shelter an animal"),
    Token.PARASITE: (Infest, "put a parasite on a rival’s animal"),
}


def _feed(table: MutationsTable) -> Offers:
    """The first kind of token that can be placed is already in hand, so that takes one tap."""
    held, controls, moves = table.selection or Held(), table.controls, table.view.legal_moves
    kinds = {type(move) for move in moves}
    tokens = [token for token, (kind, _) in PLACING.items() if kind in kinds]
    hunters = {move.species: move.animal for move in reversed(moves) if isinstance(move, Attack)}
    committed = held.token or held.hunter
    pick = controls.select if committed else controls.narrow
    token = held.token or next(iter(tokens), None)
    if held.hunter:
        offers = _hunt(table, held, *held.hunter)
    elif token:
        offers = _place(table, token)
        others = ["pick another token"] * (len(tokens) > 1) + ["hunt"] * bool(hunters)
        offers.prompt += f", or {' or '.join(others)}" * bool(others)
    else:
        offers = Offers("no token can be placed, so by Instinct a carnivore must hunt")
    offers.trays = {t: pick(Held(t)) for t in tokens if held.hunter or t is not token}
    for species in () if held.hunter else _own(table):
        if (number := species.who.number) in hunters:
            offers.species[species.who] = pick(Held(hunter=(number, hunters[number]))), "Hunt"
    return offers


def _place(table: MutationsTable, token: Token) -> Offers:
    state, (kind, prompt) = table.view.known, PLACING[token]
    offers = Offers(prompt, chosen=(token,))
    for species in state.all_species() if token is Token.PARASITE else _own(table):
        seat, number, _ = who = species.who
        for at in range(len(species.animals)):
            move = Infest(seat, number, at) if token is Token.PARASITE else kind(number, at)
            offers.animals[who, at] = attempt(table, move)
    return offers


def _hunt(table: MutationsTable, held: Held, number: int, at: int) -> Offers:
    state, controls = table.view.known, table.controls
    hunter = state.species(state.asked, number)
    attack = partial(Attack, number, at)
    offers = Offers("choose the prey", chosen=(hunter.who, (hunter.who, at), held.prey))
    for other in hunting.ready(hunter):
        offers.animals[hunter.who, other] = controls.select(replace(held, hunter=(number, other)))
    for prey in state.all_species():
        seat, quarry, _ = prey.who
        ways, reason = hunting.approach(state, hunter, prey, hunting.is_cunning(hunter))
        if prey is hunter:
            control = controls.select(None)
        elif not ways:
            control = controls.refuse("Out of reach", reason)
        elif len(ways) == 1:
            control = controls.play(attack(seat, quarry, ways[0]))
        else:
            control = (controls.select if held.prey else controls.narrow)(
                replace(held, prey=prey.who)
            )
        offers.species[prey.who] = control, _risk(hunter, prey, ways[0]) if ways else ""
        if prey.who == held.prey:
            offers.prompt = "choose what to ignore"
            offers.buttons = [_way(table, attack(seat, quarry, way), way) for way in ways]
    offers.buttons.append(button(controls.select(None), "Cancel"))
    return offers


def _risk(hunter: Species, prey: Species, ignored: tuple[Trait, ...]) -> str:
    risks = {Trait.POISONOUS: "Poison!", Trait.RUNNING: "May run", Trait.MIMICRY: "May divert"}
    known = [words for trait, words in risks.items() if trait in prey.traits]
    own = ["Your own!"] * (prey.who.seat == hunter.who.seat)
    return " ".join([*own, *known[:1]]) or ("Slip past" if ignored else "Eat one")


def _way(table: MutationsTable, move: Move, traits: tuple[Trait, ...]) -> h.Element:
    return _choice(table, move, f"Ignore {listed(traits) or 'nothing'}")


def _aim(table: MutationsTable) -> Offers:
    moves = [move for move in table.view.legal_moves if isinstance(move, Ignore)]
    buttons: list[h.Node] = [_way(table, move, move.traits) for move in moves]
    return Offers("choose what to ignore in this prey", buttons=buttons)


def _ambush(table: MutationsTable) -> Offers:
    offers = Offers("you have no Anglerfish ready, but the others need not know")
    for species in filter(attacks.lurks, _own(table)):
        move = Ambush(species.who.number)
        offers.prompt = "strike back with your Anglerfish, or keep it hidden"
        offers.species[species.who] = table.controls.play(move), "Strike back"
    offers.buttons.append(_choice(table, Pass(), "Let the attack go on"))
    return offers


def _defend(table: MutationsTable) -> Offers:
    offers = Offers("choose the species that Mimicry sends the attack to")
    for species in _own(table):
        control = attempt(table, Redirect(species.who.number))
        offers.species[species.who] = control, "Send it here" * ("data-play" in control)
    if Run() in table.view.legal_moves:
        offers.prompt = "run first, or send the attack to another species"
        offers.buttons.append(_choice(table, Run(), "Run", "escapes on 4, 5 or 6"))
    return offers


def _pick_animal(kind: type[Feed | Lose], prompt: str, table: MutationsTable) -> Offers:
    animals = {
        (species.who, at): attempt(table, kind(species.who.number, at))
        for species in _own(table)
        for at in range(len(species.animals))
    }
    return Offers(prompt, animals=animals)


def _graze(table: MutationsTable) -> Offers:
    state = table.view.known
    amount = feeding.grazing(state, state.asked)
    buttons: list[h.Node] = [
        _choice(table, Graze(), "Graze", f"leaves {state.food - amount} food"),
        _choice(table, Pass(), "Don’t graze", f"leaves {state.food}"),
    ]
    return Offers(f"your grazers may destroy {amount} food", buttons=buttons)


_STEPS: dict[Step, Callable[[MutationsTable], Offers]] = {
    Step.DEVELOP: _develop,
    Step.SHED: _shed,
    Step.FEED: _feed,
    Step.AIM: _aim,
    Step.AMBUSH: _ambush,
    Step.DEFEND: _defend,
    Step.VICTIM: partial(_pick_animal, Lose, "choose the animal that is eaten"),
    Step.SCAVENGE: partial(_pick_animal, Feed, "choose the Scavenger that gets the remains"),
    Step.GRAZE: _graze,
    Step.PARASITES: partial(_pick_animal, Lose, "choose the animal that dies of parasites"),
}


def offers_for(table: MutationsTable) -> Offers:
    return _STEPS[table.view.known.step](table) if table.view.legal_moves else Offers()

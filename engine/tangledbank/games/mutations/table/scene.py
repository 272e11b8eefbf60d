"""Puts the screen together: the bank, the rows and the stage."""

from functools import partial

import htpy as h

from tangledbank.drawing.parts import button, naming_form, thing
from tangledbank.drawing.presenter import Scene
from tangledbank.games.mutations.rules.attacks import lurks
from tangledbank.games.mutations.rules.events import ClimateRolled
from tangledbank.games.mutations.rules.moves import Rename
from tangledbank.games.mutations.rules.state import State, Step
from tangledbank.games.mutations.table import bank, cards, glossary, notes
from tangledbank.games.mutations.table.offers import MutationsTable, Offers, offers_for
from tangledbank.games.mutations.table.rows import Rows
from tangledbank.games.mutations.table.stage import stage


def status(state: State) -> str:
    if state.step is Step.OVER:
        return f"Round {state.round} · Game over"
    phase = "Feeding" if state.step < Step.EXTINCTION else "Extinction"
    last = " (last)" * (state.round == state.last_round)
    return f"Round {state.round}{last} · {'Development' if state.step < Step.CLIMATE else phase}"


def scene(table: MutationsTable) -> Scene:
    state, offers = table.view.known, offers_for(table)
    board = [state.step is not Step.OVER and _bank(table, offers), Rows(table, offers).html()]
    dock = None
    if table.actor is not None:
        dock = [stage(table), h.div(class_="buttons")[_peek(table), offers.buttons]]
    return Scene(status(state), offers.prompt, board, dock, _detail(table))


def _bank(table: MutationsTable, offers: Offers) -> h.Element:
    state, explain = table.view.known, table.controls.explain
    trays = [
        thing(
            offers.trays.get(token) or explain(token.title(), glossary.TOKENS[token]),
            tray,
            chosen=token in offers.chosen,
        )
        for token, tray in bank.trays(state, bank.NARROW if table.narrow else bank.WIDE).items()
    ]
    deck = thing(
        explain("The main deck", partial(notes.about_main_deck, state)),
        h.span(class_="unseen")["Main deck"],
        cards.pile(len(state.deck), 48, bank.HEIGHT),
    )
    rolled = any(isinstance(event, ClimateRolled) for event in table.recent)
    return h.div(class_=["bank", {"rolled": rolled}], role="group", aria_label="The bank")[
        trays, h.span(class_="sign", aria_hidden="true")["Main deck"], deck
    ]


def _peek(table: MutationsTable) -> h.Node:
    state = table.view.known
    suspects = any(species.may_lurk for species in state.players[state.asked].row)
    if not suspects or (table.secrets and not table.peeking):
        return None
    if not table.peeking:
        return button(table.controls.peek(), "Peek", h.small["for Anglerfish"])
    found = sum(map(lurks, state.players[state.asked].row))
    return button(table.controls.peek(), "Hide", h.small[f"{found or 'no'} Anglerfish"])


def _detail(table: MutationsTable) -> h.Node:
    state, who = table.view.known, table.selection and table.selection.about
    if not who:
        return None
    name = table.cast.species(*who)
    return [
        h.h2[name],
        notes.about_species(state, state.species(who.seat, who.number)),
        who.seat == table.actor and naming_form(table.controls, name, partial(Rename, who.number)),
    ]

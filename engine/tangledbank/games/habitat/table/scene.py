"""Puts the screen together: the habitat, the populations and the hand."""

import htpy as h

from tangledbank.drawing.lettering import counted
from tangledbank.drawing.parts import button, thing
from tangledbank.drawing.presenter import Scene
from tangledbank.games.habitat.rules import evolving, founding
from tangledbank.games.habitat.rules.cards import FACES
from tangledbank.games.habitat.rules.ruleset import RULESET
from tangledbank.games.habitat.rules.state import Phase, State
from tangledbank.games.habitat.rules.weather import MILD
from tangledbank.games.habitat.table import gauges, glossary, hand, notes, tableau
from tangledbank.games.habitat.table.landscape import landscape
from tangledbank.games.habitat.table.selection import HabitatTable, Held, Looking

_TIMELINE = (
    "Each turn is two million years. The lines are the players’ populations, the strip beneath "
    "is each turn’s Heat, and a dotted line marks a disaster."
)


def status(state: State) -> str:
    if state.phase is Phase.FOUNDING:
        return "First species"
    return "Game over" if state.ending else f"Turn {state.turn} of {state.last_turn}"


def scene(table: HabitatTable) -> Scene:
    state, seat, selection = table.view.known, table.view.seat, table.selection
    home = (table.view.to_act or RULESET.winners(state))[0] if seat is None else seat
    shown = state.players[selection.seat if isinstance(selection, Looking) else home]
    others = [tableau.summary(table, player) for player in state.players if player is not shown]
    away = shown.seat != home and button(
        table.controls.select(None), "Back to ", h.bdi[table.cast.names[home]]
    )
    board = [
        _habitat(table),
        bool(others) and h.div(class_="seats")[others],
        tableau.tableau(table, shown),
        away,
    ]
    detail = [
        notes.species(table, species)
        for species in shown.species
        if selection == Looking(shown.seat, species.who.number)
    ]
    dock: h.Node = None
    if seat is not None:
        dock = (hand.at_rest if table.actor is None else hand.dock)(table, state.players[seat])
    warmth = max(-4, min(4, state.weather.heat - MILD))
    return Scene(status(state), _prompt(table), board, dock, detail or None, warmth)


def _habitat(table: HabitatTable) -> h.Element:
    state, explain = table.view.known, table.controls.explain
    rules = [h.p[rule] for rule in (glossary.HEAT_RULE, glossary.WATER_RULE, glossary.CLIMATE_RULE)]
    place = explain(glossary.weather_text(state.weather), glossary.WATER_RULE)
    return h.div(class_="world")[
        thing(place, landscape(state.weather), id="landscape-{}-{}".format(*state.weather)),
        thing(explain("Heat and Water", rules), gauges.tracks(state)),
        thing(
            explain("Timeline", _TIMELINE),
            gauges.timeline(state.eras, state.last_turn),
            id="timeline",
        ),
    ]


def _prompt(table: HabitatTable) -> str:
    state = table.view.known
    if table.actor is None:
        return ""
    player = state.players[table.actor]
    if state.phase is Phase.FOUNDING:
        held = {FACES[card].kind for card in player.hand}
        kinds = [kind.value for kind in founding.missing(player) if kind in held]
        return f"choose your first {' and '.join(kinds)}"
    if isinstance(table.selection, Held):
        return f"choose who gains {FACES[table.selection.card].name}"
    if evolving.may_play(state) and any(evolving.lacking(player, card) for card in player.hand):
        return "play a card on all, or press it to split"
    if not (player.hand and evolving.may_discard(state)):
        return "end your turn"
    if state.played:
        left = evolving.DISCARDS_WITH_A_CARD - state.discarded
        return f"discard up to {counted(left, 'card')}, or end your turn"
    return "discard any cards, or end your turn"

"""The players' rows of species."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import htpy as h

from tangledbank.core.ruleset import Event
from tangledbank.drawing.lettering import counted
from tangledbank.drawing.parts import flash, seat_panel, thing
from tangledbank.drawing.presenter import Tone
from tangledbank.drawing.sketch import Piece
from tangledbank.games.climate.rules import events
from tangledbank.games.climate.rules.species import Species, Who
from tangledbank.games.climate.rules.state import Phase
from tangledbank.games.climate.table import notes, species_cards
from tangledbank.games.climate.table.offers import ClimateTable, Offer, Offers
from tangledbank.games.climate.table.species_cards import LARGE, Figure

#: The width of the board on a laptop, where the table should fit without scrolling.
_BOARD_WIDTH = 1080


def offered(offer: Offer, *content: h.Node, id: str = "") -> h.Element:
    caption = offer.caption and h.span(class_="caption")[offer.caption]
    return thing(offer.control, content, caption, chosen=offer.chosen, id=id)


def rows(table: ClimateTable, offers: Offers) -> h.Node:
    """While cards are played, one's own row lies large by the hand. Otherwise none moves."""
    state, seat = table.view.known, table.view.seat
    changes = _changes(table.recent)
    if seat is not None and state.phase in (Phase.FOOD, Phase.CARDS):
        rivals = [
            _panel(table, offers, changes, rival, False) for rival in state.seats_from(seat)[1:]
        ]
        return [h.div(class_="seats")[rivals], _panel(table, offers, changes, seat, True, own=True)]
    large = not table.narrow and _shelves([len(p.row) for p in state.players]) <= 2
    seats = range(len(state.players))
    return h.div(class_="seats")[(_panel(table, offers, changes, each, large) for each in seats)]


def _shelves(counts: list[int]) -> int:
    """How many shelves of large cards rows of these lengths would take."""
    shelves, free = 0, 0
    for count in counts:
        width = max(count * (LARGE + 5), 240) + 16
        if width > free:
            shelves, free = shelves + 1 + width // _BOARD_WIDTH, _BOARD_WIDTH
        free -= width
    return shelves


def _changes(recent: Sequence[Event]) -> dict[Who, tuple[str, Tone]]:
    """For each species, the gist of what just happened to it."""
    eaten: Counter[Who] = Counter()
    lost: dict[Who, list[str]] = {}
    for event in recent:
        if isinstance(event, events.Ate):
            eaten[event.who] += event.amount
        elif isinstance(event, events.Lost):
            lost.setdefault(event.who, []).append(f"−{event.amount} {event.cause.split()[-1]}")
    fed = {who: (f"ate {amount}", Tone.PLAIN) for who, amount in eaten.items()}
    return fed | {who: (", ".join(losses), Tone.LOSS) for who, losses in lost.items()}


def _panel(
    table: ClimateTable,
    offers: Offers,
    changes: dict[Who, tuple[str, Tone]],
    seat: int,
    large: bool,
    own: bool = False,
) -> h.Element:
    state, view = table.view.known, table.view
    player = state.players[seat]
    cards: list[h.Node] = [
        _species(table, offers, species, large, changes.get(species.who)) for species in player.row
    ]
    if own:
        cards = [_gap(table, offers, True), *cards, _gap(table, offers, False)]
    facts = [counted(len(player.hand), "card")]
    if state.phase is Phase.OVER or (table.secrets and seat == view.seat):
        facts.append(f"{player.bag} food bagged")
    if seat == state.first and view.to_act:
        facts.append("leads")
    overview = table.controls.explain(
        table.cast.names[seat], partial(notes.row, state, seat, table.cast)
    )
    return seat_panel(
        table.cast,
        seat,
        h.button(overview, class_="facts")[" · ".join(facts)],
        h.div(class_="row", data_follow=str(seat) if seat == view.seat else None)[
            cards or h.p(class_="aside")["No species left."]
        ],
        to_act=seat == view.seat or (view.seat is None and view.to_act == (seat,)),
        own=own,
    )


def _gap(table: ClimateTable, offers: Offers, left: bool) -> h.Element:
    size = (2 * LARGE + 5, 44) if table.narrow else (56, 182)
    piece = species_cards.gap("left" if left else "right", *size)
    words = "After the food card, pick any card and then this gap to start a species here."
    offer = offers.gaps.get(left) or Offer(table.controls.refuse("A new species", words))
    return offered(offer, piece)


def _species(
    table: ClimateTable,
    offers: Offers,
    species: Species,
    large: bool,
    change: tuple[str, Tone] | None,
) -> h.Element:
    who, figure = species.who, Figure.of(species, table.cast)
    id = f"species-{who.seat}-{who.number}"
    about = Offer(
        table.controls.explain(figure.name, partial(notes.species, table.view.known, species))
    )
    piece: Piece = species_cards.large(figure) if large else species_cards.compact(figure)
    note = change and flash(f"{id}-{table.beat}", *change)
    card = offered(offers.species.get(who, about), piece, note, id=id)
    if not large:
        return card
    population, body = offers.population.get(who, about), offers.body.get(who, about)
    mouths = species.population, species.food, figure.hunts
    return h.div(class_="species")[
        card,
        offered(
            population, species_cards.population_gauge(*mouths, "data-play" in population.control)
        ),
        offered(body, species_cards.body_gauge(species.body, "data-play" in body.control)),
    ]

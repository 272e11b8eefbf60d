"""New matches: from the set-up form, again with the same people, or branched for practice."""

import os
from collections.abc import Sequence
from dataclasses import replace

from app import wording
from app.screens.start import DEFAULT_NAMES, option_field
from tangledbank import GAMES, Match
from tangledbank.core.options import FIRST, Options, Value
from tangledbank.core.strategy import Orders
from tangledbank.drawing.controls import Fields
from tangledbank.games import PRESENTERS
from tangledbank.match import MATCH_ID_BITS
from tangledbank.saves.customs import LONGEST_TITLE, Customs, Seating


def from_form(fields: Fields) -> Match:
    """Raises ValueError, naming what is wrong."""
    game, seats = fields["game"], range(int(fields["seats"]))
    names = [" ".join(fields[f"name{seat}"].split()) or DEFAULT_NAMES[seat] for seat in seats]
    for seat, name in enumerate(names):
        if name in names[:seat]:
            raise ValueError(f"Two players are called {name}. Give each a name of their own.")
    options: dict[str, Value] = {}
    for option in GAMES[game].options:
        chosen = fields.get(option_field(option), "")
        if option is FIRST:
            options[option.key] = int(chosen) if chosen else None
        else:
            options[option.key] = option.values[int(chosen)] if option.choices else bool(chosen)
    by_link, presenter = bool(fields.get("by_link")), PRESENTERS[game]
    steward = Orders(thorough=by_link) if by_link or fields.get("stewards") else None
    seating = (Seating(steward if presenter.routine else None, fields[f"bot{s}"]) for s in seats)
    customs = Customs(bool(fields.get("open_hands")), by_link, seats=tuple(seating))
    if by_link:
        options |= presenter.link_options
    return _new(game, names, fields["seed"].strip(), options, customs)


def rematch(match: Match) -> Match:
    from tangledbank.classroom.setup_codes import lesson_limit  # Kept out of the page's start.

    kept, limit = match.customs, lesson_limit(match)
    seats = tuple(Seating(_lasting(each.steward), each.bot) for each in kept.seats)
    customs = Customs(kept.open_hands, kept.by_link, title=kept.title if limit else "", seats=seats)
    again = _new(match.game, match.names, "", match.setup.options, customs)
    if limit:
        again.play(None, limit)
    return again


def _lasting(orders: Orders | None) -> Orders | None:
    return Orders(orders.thorough) if orders and orders.only_round is None else None


def practice(match: Match) -> Match:
    branch, title = match.copy(), f"Practice: {wording.title(match)}"[:LONGEST_TITLE]
    branch.id = new_id()
    branch.customs = replace(match.customs, by_link=False, title=title)
    return branch


def _new(game: str, names: Sequence[str], seed: str, options: Options, customs: Customs) -> Match:
    match = Match.new(game, names, seed or os.urandom(4).hex(), options, match_id=new_id())
    match.customs = customs
    return match


def new_id() -> int:
    return int.from_bytes(os.urandom(MATCH_ID_BITS // 8))

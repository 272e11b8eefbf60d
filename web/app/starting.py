"""New matches: from the set-up form, or again with the same people."""

import os
from collections.abc import Sequence

from app.screens.start import DEFAULT_NAMES, option_field
from tangledbank import GAMES, Match
from tangledbank.core.options import FIRST, Options, Value
from tangledbank.drawing.controls import Fields
from tangledbank.match import MATCH_ID_BITS
from tangledbank.saves.record import Customs


class BadSetup(ValueError):
    """The form asks for a game that cannot be."""


def from_form(fields: Fields) -> Match:
    game, seats = fields["game"], range(int(fields["seats"]))
    names = [" ".join(fields[f"name{seat}"].split()) or DEFAULT_NAMES[seat] for seat in seats]
    for seat, name in enumerate(names):
        if name in names[:seat]:
            raise BadSetup(f"Two players are called {name}. Give each a name of their own.")
    options: dict[str, Value] = {}
    for option in GAMES[game].options:
        chosen = fields.get(option_field(option), "")
        if option is FIRST:
            options[option.key] = int(chosen) if chosen else None
        else:
            options[option.key] = option.values[int(chosen)] if option.choices else bool(chosen)
    customs = Customs(bool(fields.get("open_hands")), bool(fields.get("auto_routine")))
    return _new(game, names, fields["seed"].strip(), options, customs)


def rematch(match: Match) -> Match:
    return _new(match.game, match.names, "", match.setup.options, match.customs)


def _new(game: str, names: Sequence[str], seed: str, options: Options, customs: Customs) -> Match:
    match_id = int.from_bytes(os.urandom(MATCH_ID_BITS // 8))
    try:
        match = Match.new(game, names, seed or os.urandom(4).hex(), options, match_id=match_id)
    except ValueError as problem:
        raise BadSetup(str(problem)) from None
    match.customs = customs
    return match

"""The inside of a code: everything needed to play a match again from its start."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import msgpack

from tangledbank.core.errors import SaveError
from tangledbank.core.options import Options
from tangledbank.games import GAMES
from tangledbank.saves import envelope, packing
from tangledbank.saves.packing import Played

MOST_MOVES = 100_000

_NOT_A_GAME = "This code is damaged: what it holds is not a game."


@dataclass(frozen=True, slots=True)
class Customs:
    """How a table likes to play. They travel beside the history, and the rules never see them."""

    #: No cover screens.
    open_hands: bool = False
    #: Routine moves, such as plain feeding, play themselves.
    auto_routine: bool = False


@dataclass(frozen=True, slots=True)
class Record:
    match_id: int
    game: str
    revision: int
    options: Options
    #: The seats at the start; later ones arrive by a move.
    names: Sequence[str]
    seed: str
    history: Sequence[Played]
    customs: Customs


def write(record: Record) -> str:
    customs = {
        field.name: value
        for field in fields(Customs)
        if (value := getattr(record.customs, field.name)) != field.default
    }
    content = [
        record.match_id,
        record.game,
        record.revision,
        dict(record.options),
        list(record.names),
        record.seed,
        packing.pack(GAMES[record.game].moves, record.history),
        customs,
    ]
    return envelope.seal(msgpack.packb(content))


def read(text: str) -> Record:
    """The record in a message. Whether it is a legal game is for the rules to say."""
    content = envelope.unseal(text)
    try:
        parts = msgpack.unpackb(content, max_array_len=64, max_map_len=64)
    except (ValueError, RecursionError, msgpack.UnpackException):
        raise SaveError(_NOT_A_GAME) from None
    shape = [int, str, int, dict, list, str, bytes, dict]
    if not isinstance(parts, list) or list(map(type, parts)) != shape:
        raise SaveError(_NOT_A_GAME)
    match_id, game, revision, options, names, seed, moves, customs = parts
    if game not in GAMES or revision > GAMES[game].revision:
        raise SaveError(envelope.NEWER)
    kinds = {field.name: type(field.default) for field in fields(Customs)}
    if revision < 1 or any(kinds.get(key) is not type(value) for key, value in customs.items()):
        raise SaveError(_NOT_A_GAME)
    history = packing.unpack(GAMES[game].moves, moves, MOST_MOVES)
    return Record(match_id, game, revision, options, names, seed, history, Customs(**customs))

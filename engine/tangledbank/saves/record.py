"""The inside of a code: a whole match, or the latest moves of one."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import msgpack

from tangledbank.core.errors import SaveError
from tangledbank.core.options import Options
from tangledbank.core.slices import Sliced, finish
from tangledbank.games import GAMES
from tangledbank.saves import bits, envelope, packing
from tangledbank.saves.customs import Customs
from tangledbank.saves.envelope import Form
from tangledbank.saves.packing import Played

MOST_MOVES = 100_000
_LARGEST_CUSTOMS = 50_000  # bytes

_NOT_A_GAME = "This code is damaged: what it holds is not a game."
NEEDS_THE_GAME = (
    "This is a turn link: it holds only the latest moves, and the game that they belong to is "
    "not here. Ask for the full link."
)


@dataclass(frozen=True, slots=True)
class Record:
    """Everything needed to play a match again from its start."""

    match_id: int
    game: str
    revision: int
    options: Options
    #: The seats at the start; later ones arrive by a move.
    names: tuple[str, ...]
    seed: str
    history: Sequence[Played]
    customs: Customs

    @property
    def start(self) -> tuple[object, ...]:
        """What all copies of one match have in common."""
        return self.match_id, self.game, self.revision, dict(self.options), [*self.names], self.seed

    def fingerprint(self, moves: int) -> int:
        """Identifies the match as it stood after its first `moves` moves."""
        start = msgpack.packb([self.game, self.seed, len(self.names)])
        return zlib.crc32(start + packing.pack(GAMES[self.game].moves, self.history[:moves]))


@dataclass(frozen=True, slots=True)
class Turn:
    """What a turn link holds: the moves after the first `base`, still packed."""

    match_id: int
    base: int
    fingerprint: int
    moves: bytes
    #: None if nobody has changed them since the start.
    customs: Customs | None

    def extending(self, known: Record) -> Record:
        """The whole record that this turn ends, given any copy of the match that reaches it."""
        if len(known.history) < self.base:
            raise SaveError(
                "This turn link follows moves that this device has not seen. Ask for the full link."
            )
        if known.fingerprint(self.base) != self.fingerprint:
            raise SaveError(
                "This turn link contradicts the game on this device: they part somewhere before "
                f"move {self.base + 1}. Ask for the full link, to see where and to keep both."
            )
        moves = finish(packing.unpack(GAMES[known.game].moves, self.moves, MOST_MOVES - self.base))
        history = (*known.history[: self.base], *moves)
        return replace(known, history=history, customs=self.customs or known.customs)


def write(record: Record) -> str:
    moves = packing.pack(GAMES[record.game].moves, record.history)
    content = [*record.start, moves, _pack_customs(record.customs)]
    return envelope.seal(Form.FULL, msgpack.packb(content))


def write_turn(record: Record, base: int) -> str:
    moves = packing.pack(GAMES[record.game].moves, record.history[base:])
    customs = _pack_customs(record.customs) if record.customs.is_edited else b""
    content = [record.match_id, base, record.fingerprint(base), moves, customs]
    return envelope.seal(Form.TURN, msgpack.packb(content))


def read(text: str | bytes) -> Record:
    """The whole game in a message. Whether it is a legal one is for the rules to say."""
    return whole(read_either(text))


def whole(found: Record | Turn) -> Record:
    if isinstance(found, Turn):
        raise SaveError(NEEDS_THE_GAME)
    return found


def read_either(text: str | bytes) -> Record | Turn:
    return finish(read_in_slices(text))


def read_in_slices(text: str | bytes) -> Sliced[Record | Turn]:
    form, content = envelope.unseal(text)
    if form is Form.TURN:
        match_id, base, fingerprint, moves, customs = _parts(content, int, int, int, bytes, bytes)
        if base < 0:
            raise SaveError(_NOT_A_GAME)
        return Turn(match_id, base, fingerprint, moves, _customs(customs) if customs else None)
    parts = _parts(content, int, str, int, dict, list, str, bytes, bytes)
    match_id, game, revision, options, names, seed, moves, customs = parts
    if game not in GAMES or revision > GAMES[game].revision:
        raise SaveError(envelope.NEWER)
    if revision < 1:
        raise SaveError(_NOT_A_GAME)
    history = yield from _history(GAMES[game].moves, moves)
    return Record(match_id, game, revision, options, (*names,), seed, history, _customs(customs))


#: Reopening a game reads its link, and then the device's copy, which is usually the same.
_last_read: dict[tuple[packing.Kinds, bytes], tuple[Played, ...]] = {}


def _history(kinds: packing.Kinds, moves: bytes) -> Sliced[tuple[Played, ...]]:
    history = _last_read.get((kinds, moves))
    if history is None:
        history = tuple((yield from packing.unpack(kinds, moves, MOST_MOVES)))
        _last_read.clear()
        _last_read[kinds, moves] = history
    return history


def _parts(content: bytes, *shape: type) -> list[Any]:
    try:
        parts = msgpack.unpackb(content, max_array_len=64, max_map_len=64)
    except (ValueError, RecursionError, msgpack.UnpackException):
        raise SaveError(_NOT_A_GAME) from None
    if not isinstance(parts, list) or tuple(map(type, parts)) != shape:
        raise SaveError(_NOT_A_GAME)
    return parts


@cache
def _customs_codec() -> packing.Codec:
    return packing.codec(Customs)


def _pack_customs(customs: Customs) -> bytes:
    return bits.to_bytes(_customs_codec().write(customs))


def _customs(data: bytes) -> Customs:
    if len(data) > _LARGEST_CUSTOMS:
        raise SaveError(_NOT_A_GAME)
    reader = bits.Reader(data)
    customs: Customs = _customs_codec().read(reader)
    reader.finish()
    if problem := customs.problem():
        raise SaveError(f"This code is damaged. {problem}")
    return customs

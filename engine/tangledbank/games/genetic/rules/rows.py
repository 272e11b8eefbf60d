"""The long tables in events, kept by column."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar, overload

Row = TypeVar("Row", bound=tuple[Any, ...])


class Rows(Sequence[Row]):
    """Named tuples of one kind, which exist as objects only while they are being read.

    A long game logs tens of thousands. Kept as objects, they are most of what a checkpoint has
    to freeze and thaw, and of what the garbage collector has to walk.
    """

    __slots__ = ("_columns", "_kind")

    def __init__(self, kind: type[Row], rows: Iterable[tuple[Any, ...]]) -> None:
        self._kind: Any = kind
        self._columns = tuple(zip(*rows, strict=True))

    def __len__(self) -> int:
        return len(self._columns[0]) if self._columns else 0

    def __iter__(self) -> Iterator[Row]:
        return map(self._kind._make, zip(*self._columns, strict=True))

    @overload
    def __getitem__(self, at: int) -> Row: ...
    @overload
    def __getitem__(self, at: slice) -> tuple[Row, ...]: ...
    def __getitem__(self, at: int | slice) -> Row | tuple[Row, ...]:
        return tuple(self)[at]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rows | tuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))

"""Long work, done in slices so that a page can stay alive in between."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

#: Yields between slices, and returns its result.
Sliced: TypeAlias = Generator[None, None, T]


def finish(work: Sliced[T]) -> T:
    """Do sliced work in one go."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def at_once(result: T) -> Sliced[T]:
    """A result that is ready, where sliced work is expected."""
    yield from ()
    return result

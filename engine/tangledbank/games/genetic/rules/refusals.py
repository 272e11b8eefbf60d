"""How the rules say no from deep inside a calculation."""

from collections.abc import Callable
from typing import ParamSpec

from tangledbank.core.errors import IllegalMove

P = ParamSpec("P")


def need(condition: object, otherwise: str) -> None:
    if not condition:
        raise IllegalMove(otherwise)


def forbid(problem: str | None) -> None:
    if problem:
        raise IllegalMove(problem)


def why_not(attempt: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> str | None:
    """The reason for which the rules refuse an attempt, or None if they allow it."""
    try:
        attempt(*args, **kwargs)
    except IllegalMove as refusal:
        return str(refusal)
    return None

"""The registry. A game is a folder of parts, each imported when it is needed."""

from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, TypeVar

if TYPE_CHECKING:
    from tangledbank.core.laboratory import Laboratory
    from tangledbank.core.ruleset import Ruleset
    from tangledbank.core.strategy import Strategy
    from tangledbank.drawing.chronicler import Chronicler
    from tangledbank.drawing.presenter import Presenter
    from tangledbank.drawing.teaching import Entry, Lesson, Tutorial

IDS = [
    "climate",
    "mutations",
    "habitat",
    "genetic",
]

Part = TypeVar("Part")


class _Registry(Mapping[str, Part], Generic[Part]):
    def __init__(self, module: str, name: str) -> None:
        self._module, self._name = module, name

    def __getitem__(self, game: str) -> Part:
        if game not in IDS:
            raise KeyError(game)
        part: Part = getattr(import_module(f"{__name__}.{game}.{self._module}"), self._name)
        return part

    def __iter__(self) -> Iterator[str]:
        return iter(IDS)

    def __len__(self) -> int:
        return len(IDS)


GAMES: "Mapping[str, Ruleset[Any]]" = _Registry("rules.ruleset", "RULESET")
PRESENTERS: "Mapping[str, Presenter[Any, Any]]" = _Registry("table.presenter", "PRESENTER")
STRATEGIES: "Mapping[str, Strategy[Any]]" = _Registry("strategy", "STRATEGY")
CHRONICLERS: "Mapping[str, Chronicler[Any]]" = _Registry("chronicler", "CHRONICLER")
LABORATORIES: "Mapping[str, Laboratory[Any]]" = _Registry("laboratory", "LABORATORY")
#: The games that have a laboratory.
LAB_IDS = ("climate", "mutations", "habitat")
TUTORIALS: "Mapping[str, Tutorial]" = _Registry("teaching.tutorial", "TUTORIAL")
REFERENCES: "Mapping[str, Sequence[Entry]]" = _Registry("teaching.reference", "ENTRIES")
LESSONS: "Mapping[str, Lesson]" = _Registry("teaching.lesson", "LESSON")

"""The presets, and the options that set-up offers on top of them."""

from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from tangledbank.core.options import Option, Options, Value, resolve

NO_LIMIT = 0
#: A truce that outlasts any game.
FOREVER = 100_000


@dataclass(frozen=True, slots=True)
class Settings:
    """Every number that a preset decides. A save holds them all, so retuning alters no save."""

    #: Only a label once resolved.
    preset: str
    #: Turns in a round.
    round: int
    map: str
    #: The last turn.
    limit: int
    #: The starters' biodiversity, and the EP added to the first turn's.
    bd: int
    bonus: int
    #: The last turn of the truce in the Cradle.
    truce: int
    #: The multiplier in the price of intelligence, and the most levels in one evolution.
    mind: int
    leap: int
    #: Orders in a turn.
    orders: int
    #: The price of a step towards land.
    land: int
    #: The turns at the start in which no disaster can be called.
    calm: int
    impact: bool


CLASSIC = Settings(
    preset="classic",
    round=10,
    map="large",
    limit=60,
    bd=4,
    bonus=10,
    truce=10,
    mind=20,
    leap=1,
    orders=NO_LIMIT,
    land=50,
    calm=10,
    impact=True,
)
CLASSROOM = Settings(
    preset="classroom",
    round=5,
    map="small",
    limit=15,
    bd=6,
    bonus=40,
    truce=FOREVER,
    mind=3,
    leap=2,
    orders=5,
    land=10,
    calm=5,
    impact=False,
)
PRESETS = {settings.preset: settings for settings in (CLASSROOM, CLASSIC)}

_AS_PRESET = (None, "As the preset")


def _turns(*counts: int) -> tuple[tuple[Value, str], ...]:
    return tuple((count, f"{count} turns") for count in counts)


OPTIONS = (
    Option(
        "preset",
        "Preset",
        "Classroom fits in a lesson, with five orders a turn. Classic is the long game.",
        "classroom",
        (("classroom", "Classroom"), ("classic", "Classic")),
    ),
    Option(
        "round",
        "Round length",
        "The plates move, and disasters strike, at the end of each round.",
        None,
        (_AS_PRESET, *_turns(2, 3, 4, 5, 6, 8, 10, 12, 15, 20)),
    ),
    Option(
        "map",
        "Map size",
        "A larger world has more biomes to settle.",
        None,
        (_AS_PRESET, ("small", "Small"), ("medium", "Medium"), ("large", "Large")),
    ),
    Option(
        "limit",
        "Turn limit",
        "If no species has reached intelligence 10 by then, the cleverest wins.",
        None,
        (
            _AS_PRESET,
            *_turns(3, 5, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100),
            (NO_LIMIT, "No limit"),
        ),
    ),
)

#: What a save may hold for the numbers that only presets set.
_TUNABLE = {
    "bd": range(1, 21),
    "bonus": range(1001),
    "truce": range(FOREVER + 1),
    "mind": range(1, 101),
    "leap": range(1, 3),
    "orders": range(101),
    "land": range(1, 101),
    "calm": range(101),
    "impact": range(2),
}


def resolved(given: Options, seats: int) -> Options:
    """The preset's numbers, overridden by any that are given."""
    offered = resolve(OPTIONS, {k: v for k, v in given.items() if k not in _TUNABLE}, seats)
    preset = PRESETS[str(offered["preset"])]
    chosen: dict[str, Any] = {key: value for key, value in offered.items() if value is not None}
    for key, allowed in _TUNABLE.items():
        chosen[key] = value = given.get(key, getattr(preset, key))
        if type(value) is not type(getattr(preset, key)) or value not in allowed:
            raise ValueError(f"Option {key!r} cannot be {value!r}.")
    return asdict(replace(preset, **chosen))


def settings_of(options: Options) -> Settings:
    values: list[Any] = [options[field.name] for field in fields(Settings)]
    return Settings(*values)

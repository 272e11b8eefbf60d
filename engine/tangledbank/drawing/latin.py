"""Latin-sounding names for species that their owners have not named."""

from functools import lru_cache

from tangledbank.core.luck import Luck

_STEMS = ("Bront", "Cerat", "Dendr", "Glypt", "Lept", "Meg", "Pter", "Ther", "Xen", "Zyg", "Hyl")
_ENDINGS = ("ops", "odon", "ippus", "omys", "ura", "ix", "ella")
_EPITHETS = (
    *("agilis", "audax", "borealis", "comis", "dubius", "edax", "felix", "ferox", "fortis"),
    *("gracilis", "hilaris", "lenis", "levis", "mirus", "mitis", "nobilis", "novus", "pugnax"),
    *("rarus", "sagax", "tenax", "vagans", "velox", "vigil", "vivax", "varius", "placidus"),
)


@lru_cache(maxsize=1024)
def latin_name(salt: int, seat: int, number: int) -> str:
    """A seat's species share a genus, and no two in a game share a name."""
    stems = Luck(salt, "genera").shuffled(_STEMS)
    genus = stems[seat % len(stems)] + Luck(salt, "genus", seat).choice(_ENDINGS)
    lap, place = divmod(number, len(_EPITHETS))
    epithet = Luck(salt, "epithets", seat).shuffled(_EPITHETS)[place]
    return f"{genus} {epithet} {lap + 1}" if lap else f"{genus} {epithet}"

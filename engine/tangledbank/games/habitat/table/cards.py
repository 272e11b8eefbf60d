"""A card's face, for the page and for a poster."""

from functools import cache

import htpy as h
from markupsafe import Markup

from tangledbank.drawing import palette
from tangledbank.drawing.creatures import portrait
from tangledbank.drawing.sketch import Piece, Sketch
from tangledbank.games.habitat.rules.cards import Face, Kind
from tangledbank.games.habitat.table import glossary, looks


@cache
def card_face(face: Face, selection: int = 0) -> Markup:
    """With the gains that `selection` makes of the printed ones."""
    boosted = face.effects.boosted(selection) != face.effects
    kind = glossary.KINDS[face.kind]
    lines = glossary.effect_lines(face, selection)
    return Markup(
        h.span(class_=["face", face.kind.value])[
            h.span(class_="title")[
                h.b[face.name],
                face.kind is not Kind.ADAPTATION and h.abbr(title=kind)[kind[0]],
            ],
            portrait(looks.specimen(face), 72, 56),
            h.span(class_="effects")[
                (h.span(class_=_tone(line))[line] for line in lines),
                boosted and h.i["with Selection"],
            ],
            h.span(class_="biology")[h.b[f"{face.animal}. "], face.biology],
        ]
    )


def _tone(line: str) -> str:
    return "gain" if line[0] == "+" else "cost" if line.startswith(("−", "Needs")) else "fact"


@cache
def printed(face: Face) -> Piece:
    art = Sketch(200, 104)
    tint = palette.mix(looks.KIND_COLOURS[face.kind], palette.CARD, 80)
    art.rect(1, 1, 198, 102, rx=9, fill=tint, stroke=palette.INK)
    art.text(face.name, 9, 20, 14, title=True)
    art.place(portrait(looks.specimen(face), 72, 56), 6, 32)
    for row, line in enumerate(glossary.effect_lines(face)):
        art.text(line, 86, 37 + 14 * row)
    return art.finish(face.name)

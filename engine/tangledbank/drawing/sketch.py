"""Drawing with svgwrite, which no other module imports.

A `Sketch` is drawn on and then finished as a `Piece`. Pieces never change, so functions that make
them can be cached, and one piece can be placed on many sketches.
"""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal
from xml.etree.ElementTree import Element, tostring

from markupsafe import Markup
from svgwrite import container, path, shapes, text

from tangledbank.drawing.palette import INK

TEXT_FONT = "'Atkinson Hyperlegible', Verdana, sans-serif"
TITLE_FONT = "Fraunces, Georgia, serif"

#: SVG presentation attributes, with `_` for `-`: `stroke_width=2`, `class_="die"`.
Style = str | float


@dataclass(frozen=True, eq=False)
class Piece:
    """A finished drawing. In HTML it is an inline `<svg>` at its natural size."""

    width: float
    height: float
    #: The text equivalent; empty for decoration.
    label: str
    xml: Element

    def get_xml(self) -> Element:
        """Lets svgwrite take a piece as a child."""
        return self.xml

    @cached_property
    def _markup(self) -> Markup:
        role = {"role": "img", "aria-label": self.label} if self.label else {"aria-hidden": "true"}
        svg = tostring(self._root(role), encoding="unicode")
        # The page skips patching a piece whose key has not changed.
        return Markup(f'<svg data-key="{zlib.crc32(svg.encode()):x}-{len(svg)}"{svg[4:]}')

    def __html__(self) -> Markup:
        return self._markup

    def iter_chunks(self, context: object = None) -> tuple[str]:
        """htpy looks for this first, and then neither inspects the piece nor copies its markup."""
        return (self._markup,)

    def document(self) -> str:
        """A standalone SVG document."""
        root = self._root({"xmlns": "http://www.w3.org/2000/svg", "font-family": TEXT_FONT})
        title = Element("title")
        title.text = self.label
        root.insert(0, title)
        return tostring(root, encoding="unicode")

    def _root(self, attributes: dict[str, str]) -> Element:
        width, height = f"{self.width:g}", f"{self.height:g}"
        size = {"width": width, "height": height, "viewBox": f"0 0 {width} {height}"}
        root = Element("svg", size | attributes)
        root.append(self.xml)
        return root


class Sketch:
    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self._layer = container.Group(debug=False, stroke_linejoin="round", stroke_linecap="round")

    def rect(self, x: float, y: float, width: float, height: float, **style: Style) -> None:
        self._add(shapes.Rect, _tidy(x, y), _tidy(width, height), **style)

    def circle(self, x: float, y: float, radius: float, **style: Style) -> None:
        self._add(shapes.Circle, _tidy(x, y), *_tidy(radius), **style)

    def ellipse(self, x: float, y: float, rx: float, ry: float, **style: Style) -> None:
        self._add(shapes.Ellipse, _tidy(x, y), _tidy(rx, ry), **style)

    def path(self, outline: str, **style: Style) -> None:
        self._add(path.Path, outline, **style)

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float = 12,
        *,
        anchor: Literal["start", "middle", "end"] = "start",
        bold: bool = False,
        title: bool = False,
        fill: str = INK,
        **style: Style,
    ) -> None:
        """One line of text with its baseline at `y`; `title` sets it in the serif."""
        if anchor != "start":
            style["text_anchor"] = anchor
        if bold or title:
            style["font_weight"] = 700
        if title:
            style["font_family"] = TITLE_FONT
        self._add(text.Text, words, _tidy(x, y), font_size=size, fill=fill, **style)

    def place(self, piece: Piece, x: float, y: float, scale: float = 1, **style: Style) -> None:
        """Put a piece down with its top left corner at (x, y)."""
        with self.group(transform=f"translate({x:g} {y:g}) scale({scale:.4g})", **style):
            self._layer.add(piece)

    @contextmanager
    def group(self, **style: Style) -> Iterator[None]:
        """Everything drawn inside the block shares these attributes."""
        outer = self._layer
        self._layer = outer.add(container.Group(debug=False, **style))
        yield
        self._layer = outer

    def finish(self, label: str = "") -> Piece:
        return Piece(self.width, self.height, label, self._layer.get_xml())

    def _add(self, element: Any, *geometry: object, **style: Style) -> None:
        self._layer.add(element(*geometry, debug=False, **style))


def _tidy(*numbers: float) -> tuple[float, ...]:
    return tuple(round(number, 2) for number in numbers)

"""Shortcuts through htpy, which would otherwise take half of every redraw.

htpy passes each node through a dozen checks and a generator for every element above it, and
escapes the same attributes afresh each time. These write the same HTML, and leave anything
unusual to htpy itself.
"""

from collections.abc import Callable
from functools import lru_cache
from types import GeneratorType
from typing import Any

from htpy import BaseElement, Element, Fragment, fragment
from markupsafe import Markup, escape

from tangledbank.drawing.sketch import Piece

_SEQUENCES = {tuple, list, GeneratorType, map}
_PLAIN = (str, int, type(None))
_with_any_attributes = BaseElement.__call__
_escaped = lru_cache(maxsize=1024)(escape)


def install(replace: Callable[[type, str, Any], None] = setattr) -> None:
    replace(BaseElement, "__call__", _with_attributes)
    replace(Element, "__getitem__", _with_children)
    for kind in (BaseElement, Fragment):
        replace(kind, "__str__", _written)
        replace(kind, "__html__", _written)


def _with_attributes(element: BaseElement, /, *given: Any, **named: Any) -> BaseElement:
    attributes: dict[str, Any] = {}
    for each in given:
        if type(each) is not dict:
            return _with_any_attributes(element, *given, **named)
        attributes |= each
    for name, value in named.items():
        attributes[name.removesuffix("_").replace("_", "-")] = value
    written = ""
    for name, value in attributes.items():
        if name == "class" and type(value) in (list, dict):
            value = _classes(value if type(value) is list else [value])
        if not isinstance(value, _PLAIN):
            return _with_any_attributes(element, *given, **named)
        written += _attribute(name, value)
    return type(element)(element._name, written, element._children)


def _classes(items: list[Any]) -> str:
    names = []
    for item in items:
        if isinstance(item, dict):
            names += [name for name, wanted in item.items() if wanted]
        elif item:
            names.append(item)
    return " ".join(map(str, names))


@lru_cache(maxsize=2048, typed=True)
def _attribute(name: str, value: str | int | None) -> str:
    return _with_any_attributes(Element(""), {name: value})._attrs


def _with_children(element: Element, children: Any) -> Element:
    return type(element)(element._name, element._attrs, children)


def _written(node: BaseElement | Fragment) -> Markup:
    chunks: list[str] = []
    _write((node,), chunks.append)
    return Markup("".join(chunks))


def _write(nodes: Any, add: Callable[[str], None]) -> None:
    for node in nodes:
        kind = type(node)
        if kind is Element:
            add(f"<{node._name}{node._attrs}>")
            _write((node._children,), add)
            add(f"</{node._name}>")
        elif kind is str:
            add(_escaped(node))
        elif kind in _SEQUENCES:
            _write(node, add)
        elif kind is Piece or kind is Markup:
            add(node.__html__())
        elif kind is int:
            add(str(node))
        elif kind is Fragment:
            _write((node._node,), add)
        elif node is not None and kind is not bool:
            add("".join(fragment[node].iter_chunks()))

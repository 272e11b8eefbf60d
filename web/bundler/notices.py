"""The licences of everything that a built edition carries."""

import json
from importlib import metadata

from bundler import PACKAGES, ROOT, WEB
from bundler.bytecode import LIBRARIES

_PYTHON = (
    "Python, inside Pyodide: Python Software Foundation License 2.0\n"
    "Copyright (c) 2001 Python Software Foundation. https://docs.python.org/3/license.html"
)


def text() -> str:
    packages = json.loads((WEB / "package.json").read_text())["dependencies"]
    own = "Tangled Bank\n\n" + (ROOT / "LICENSE").read_text("utf-8")
    notices = [own, _PYTHON, *map(_from_npm, packages), *map(_from_python, LIBRARIES)]
    return f"\n\n{'=' * 78}\n".join(notices) + "\n"


def _from_npm(name: str) -> str:
    folder = PACKAGES / name
    facts = json.loads((folder / "package.json").read_text("utf-8"))
    paths = [path for path in sorted(folder.iterdir()) if "license" in path.name.lower()]
    heading = (
        f"{name} {facts['version']}: {facts['license']}\nSource: {facts.get('homepage', name)}"
    )
    return "\n\n".join([heading, *(path.read_text("utf-8") for path in paths)])


def _from_python(name: str) -> str:
    package = metadata.distribution(name)
    paths = [path for path in package.files or () if path.name.startswith(("LICENSE", "COPYING"))]
    return "\n\n".join([f"{name} {package.version}", *(path.read_text("utf-8") for path in paths)])

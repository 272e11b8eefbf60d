"""The static site: every file that the page loads, and nothing from anywhere else."""

import json
import re
import shutil
from pathlib import Path

from app.screens import start
from bundler import PACKAGES, ROOT, WEB, bytecode, notices
from tangledbank.drawing import tokens

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
FONTS = {
    "atkinson-hyperlegible": ("latin-400", "latin-700", "latin-ext-400", "latin-ext-700"),
    "fraunces": ("latin-700",),
}
#: Loaded before the games' own sheets, which may build on them.
SHARED_STYLES = ("base", "start", "table")

#: Switched off, but shipped: PyScript loads them anyway in case a page asks for MicroPython.
_PLUGINS = ("deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal")
PYSCRIPT_CONFIG = {
    "interpreter": "./pyodide/pyodide.mjs",
    "files": {"./app.zip": "/app.zip"},
    "plugins": [f"!{name}" for name in _PLUGINS],
}


def files() -> dict[str, bytes]:
    """The site's contents by path."""
    copied = {f"pyodide/{name}": PACKAGES / "pyodide" / name for name in PYODIDE_FILES}
    for pattern in ("core.js", "core-*.js", *(f"{name}-*.js" for name in _PLUGINS)):
        found = (PACKAGES / "@pyscript/core/dist").glob(pattern)
        copied |= {f"pyscript/{path.name}": path for path in found}
    for family, faces in FONTS.items():
        for name in (f"{family}-{face}-normal.woff2" for face in faces):
            copied[f"fonts/{name}"] = PACKAGES / "@fontsource" / family / "files" / name
    copied |= {f"scripts/{path.name}": path for path in (WEB / "scripts").glob("*.js")}
    copied["scripts/idiomorph.js"] = PACKAGES / "idiomorph/dist/idiomorph.esm.js"
    return {
        **{name: _read(path) for name, path in copied.items()},
        "pyodide/python_stdlib.zip": bytecode.standard_library(),
        "app.zip": bytecode.app(),
        "index.html": _page().encode(),
        "style.css": _styles().encode(),
        "icon.svg": tokens.leaf(32).document().encode(),
        "notices.txt": notices.text().encode(),
    }


def write(folder: Path) -> None:
    contents = files()
    shutil.rmtree(folder, ignore_errors=True)
    for name, data in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _read(path: Path) -> bytes:
    data = path.read_bytes()
    is_script = path.suffix in (".js", ".mjs")
    return re.sub(rb"\n//# sourceMappingURL=\S+", b"", data) if is_script else data


def _page() -> str:
    template = (WEB / "index.html").read_text("utf-8")
    page = template.replace("<!-- start screen -->", str(start.screen()))
    return page.replace("<!-- config -->", json.dumps(PYSCRIPT_CONFIG))


def _styles() -> str:
    sheets = {path.stem: path for path in sorted((ROOT / "assets/styles").glob("*.css"))}
    ordered = [*(sheets.pop(name) for name in SHARED_STYLES), *sheets.values()]
    return "\n".join(path.read_text("utf-8") for path in ordered)

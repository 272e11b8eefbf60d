"""Python for the browser, compiled ahead by Pyodide itself, which halves the time to start."""

import hashlib
import subprocess
import zipfile
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from bundler import PACKAGES, WEB

#: Pure-Python libraries that travel with the app. Their compiled speed-ups stay behind.
LIBRARIES = ("htpy", "markupsafe", "msgpack", "svgwrite")

_COMPILER = WEB / "bundler" / "compile.mjs"
_CACHE = PACKAGES / ".cache" / "bytecode"


def standard_library() -> bytes:
    return _compiled("stdlib", (PACKAGES / "pyodide/python_stdlib.zip").read_bytes())


def app() -> bytes:
    sources = BytesIO()
    with zipfile.ZipFile(sources, "w") as archive:
        for package in ("app", "tangledbank", *LIBRARIES):
            folder = _folder(package)
            for path in sorted(folder.rglob("*.py")):
                name = path.relative_to(folder.parent).as_posix()
                archive.writestr(zipfile.ZipInfo(name), path.read_bytes())
    return _compiled("app", sources.getvalue())


def _folder(package: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is not installed"
    return Path(spec.origin).parent


def _compiled(name: str, sources: bytes) -> bytes:
    toolchain = _COMPILER.read_bytes() + (PACKAGES / "pyodide/package.json").read_bytes()
    cached = _CACHE / f"{name}-{hashlib.sha256(toolchain + sources).hexdigest()[:16]}.zip"
    if not cached.exists():
        _CACHE.mkdir(parents=True, exist_ok=True)
        for stale in _CACHE.glob(f"{name}-*"):
            stale.unlink()
        source = _CACHE / f"{name}-source.zip"
        source.write_bytes(sources)
        subprocess.run(["node", _COMPILER, source, cached], check=True)
    return cached.read_bytes()

"""Keeps the results of slow steps from one build to the next."""

import hashlib
import os
from collections.abc import Callable

from bundler import PACKAGES

_FOLDER = PACKAGES / ".cache" / "bundler"


def remembered(step: str, inputs: bytes, make: Callable[[], bytes]) -> bytes:
    """What `make` returns, which must depend only on `inputs`. Each step keeps its last result."""
    path, digest = _FOLDER / step.replace("/", "-"), hashlib.sha256(inputs).digest()
    if path.exists() and (kept := path.read_bytes()).startswith(digest):
        return kept.removeprefix(digest)
    made = make()
    _FOLDER.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}")
    draft.write_bytes(digest + made)
    draft.replace(path)
    return made

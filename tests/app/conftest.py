import os

import pytest

from tangledbank.core.luck import Luck


@pytest.fixture(autouse=True)
def repeatable_luck(monkeypatch):
    """The page draws seeds and match ids from the system, and a test must be the same each time."""
    luck = Luck("system")
    monkeypatch.setattr(os, "urandom", lambda size: bytes(luck.below(256) for _ in range(size)))

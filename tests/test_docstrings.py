"""The examples in docstrings run."""

import doctest
from importlib import import_module
from pathlib import Path

import pytest

ENGINE = Path(__file__).parents[1] / "engine"
WITH_EXAMPLES = [
    ".".join(path.relative_to(ENGINE).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(ENGINE.rglob("*.py"))
    if ">>>" in path.read_text("utf-8")
]


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_examples(module):
    failed, attempted = doctest.testmod(import_module(module))
    assert attempted and not failed

"""What players may type: names of seats and species, seeds and descriptions."""

import re

LONGEST_NAME = 40

# Control characters, surrogates and non-characters cannot be written in XML. They are listed
# by range, not by Unicode category, so that the answer is the same in every Python version.
_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def text_problem(text: object, what: str, longest: int = LONGEST_NAME) -> str | None:
    """Why `text` cannot serve as `what` ("A player's name"), or None if it can."""
    if not isinstance(text, str):
        return f"{what} must be text."
    if not text.strip():
        return f"{what} cannot be empty."
    if len(text) > longest:
        return f"{what} can have at most {longest} characters, and this one has {len(text)}."
    if _UNWRITABLE.search(text):
        return f"{what} cannot hold line breaks or control characters."
    return None

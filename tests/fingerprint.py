"""Runs both on CPython and in Pyodide, so it imports only the engine."""

import json
import re
import zlib

from tangledbank import Match, bot


def written(value):
    """Its repr, with each set's members sorted: equal sets print in a different order there."""
    members = re.compile(r"(?<=frozenset\(\{)[^{}]*")
    return members.sub(lambda found: ", ".join(sorted(found[0].split(", "))), repr(value))


def fingerprints(codes):
    """For each code: the state and events that it reaches, and a bot's next move."""
    found = []
    for code in json.loads(codes):
        match = Match.from_code(code)
        choices = [bot("normal").choose(match.view(seat)) for seat in match.to_act]
        parts = (match.state, match.events(0), match.scores, choices)
        found.append([zlib.crc32(written(part).encode()) for part in parts])
    return json.dumps(found)

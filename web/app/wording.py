"""What the page says about a match as a whole."""

from tangledbank import Match
from tangledbank.drawing.lettering import listed
from tangledbank.games import PRESENTERS


def title(match: Match) -> str:
    return match.customs.title or f"{match.rules.title}: {listed(match.names)}"


def verdict(match: Match) -> str:
    names = [match.names[seat] for seat in match.winners]
    return f"{names[0]} wins!" if len(names) == 1 else f"{listed(names)} share the win!"


def awaited(match: Match, but: object = None) -> str:
    """The names of those who are to act."""
    return listed([match.names[seat] for seat in match.to_act if seat != but])


def round(match: Match) -> str:
    number = match.rules.round(match.state)
    return f"{PRESENTERS[match.game].round_word} {number}" if number else "setting up"


def standing(match: Match) -> str:
    if not match.to_act:
        return f"Finished: {verdict(match)}"
    return f"{round(match).capitalize()}: {awaited(match)} to play"


def invitation(match: Match, sender: object) -> str:
    """The line that goes above a link."""
    if not match.to_act:
        return f"{verdict(match)} {match.rules.title}, after {round(match)}"
    names = awaited(match, but=sender)
    return f"{f'Your turn, {names}: ' if names else ''}{match.rules.title}, {round(match)}"

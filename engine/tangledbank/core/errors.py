"""The errors that callers are meant to catch. Each message is fit to show a player."""


class IllegalMove(ValueError):
    """The rules refuse a move, and nothing has changed."""


class SaveError(ValueError):
    """A code cannot be opened."""

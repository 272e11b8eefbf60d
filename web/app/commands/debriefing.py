"""Looking back over the open game."""

from app.commands import opening
from app.page import Command, Page, Work
from tangledbank.drawing.controls import Fields


def debrief(page: Page, fields: Fields) -> Work:
    return opening.go(page, {"value": f"debrief/{page.seated.match.to_code()}"})


COMMANDS: tuple[Command, ...] = (debrief,)

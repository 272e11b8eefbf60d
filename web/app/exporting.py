"""Hands the player what a table has written or drawn for them."""

from app.browser import Browser
from tangledbank.drawing.controls import Explain, Export


def hand_out(browser: Browser, export: Export) -> Explain | None:
    """Returns what to tell the player, where the browser shows nothing itself."""
    if not isinstance(export.content, str):
        browser.download_png(export.file, export.content.document())
    elif export.file:
        browser.download(export.file, "text/plain;charset=utf-8", export.content)
    elif browser.copy_text(export.content):
        return Explain("Copied", "Paste it wherever it is wanted.")
    else:
        return Explain("Not copied", "This browser would not copy it.", refusal=True)
    return None

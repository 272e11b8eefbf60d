"""What the app asks of a browser. scripts/bridge.js is the real one."""

from typing import Protocol


class Browser(Protocol):
    def address(self) -> str: ...

    def public_address(self) -> str:
        """What links are built on: the page's address without its fragment if it is served, else
        the address given when the single file was made, else an empty string."""

    def set_address(self, fragment: str, fresh: bool) -> None:
        """Change what follows the path; `fresh` leaves the old address for the Back button."""

    def is_narrow(self) -> bool: ...

    def show_game(self, html: str, title: str) -> None:
        """Show the table, or the start screen if `html` is empty."""

    def show_sheet(self, html: str) -> None:
        """Open a dialog over the page."""

    def close_sheet(self) -> None: ...

    def show_problem(self, message: str) -> None: ...

    def show_progress(self, message: str) -> None: ...

    def set_flag(self, name: str, value: str | None) -> None:
        """Set or remove `data-<name>` on the body."""

    def later(self) -> None:
        """Send the command "continue" once the page has had a moment to itself."""

    def download(self, name: str, type: str, text: str) -> None: ...

    def download_png(self, name: str, svg: str) -> None: ...

    def copy_text(self, text: str) -> bool: ...

    def copy(self, field_id: str) -> bool:
        """Copy a text field to the clipboard, and say whether that worked."""

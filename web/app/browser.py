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

    def later(self, command: str, milliseconds: int) -> None:
        """Send a command after a while, in place of any such command already on its way."""

    def show_games(self, html: str) -> None:
        """Fill in the list of saved games on the start screen."""

    def stored(self, key: str) -> str:
        """What the device holds under a key: empty if nothing, or if storage is blocked."""

    def stored_keys(self) -> str:
        """Every key, a line each."""

    def store(self, key: str, value: str) -> bool:
        """Keep a value, or remove the key if it is empty. False if the device would not."""

    def checkpoint(self) -> bytes:
        """The one large, disposable value that the device keeps."""

    def keep_checkpoint(self, value: bytes) -> None: ...

    def can_share(self) -> bool: ...

    def share(self, text: str) -> None:
        """Open the system's share sheet. The command "shared" follows if it was used."""

    def download(self, name: str, type: str, text: str) -> None: ...

    def download_png(self, name: str, svg: str) -> None: ...

    def copy_text(self, text: str) -> bool: ...

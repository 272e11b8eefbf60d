"""Serves a built site on this machine."""

import argparse
import sys
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from bundler import SITE

USUAL_PORT = 8000


class _Handler(SimpleHTTPRequestHandler):
    # Windows' registry gives Python wrong types for these, and a wrong one stops the boot.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".json": "application/json",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


def listen(site: Path, port: int) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, directory=str(site)))


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int)
    parser.add_argument("--no-browser", action="store_true")
    arguments = parser.parse_args()
    try:
        server = listen(SITE, USUAL_PORT if arguments.port is None else arguments.port)
    except (OSError, OverflowError) as problem:
        if arguments.port is not None:
            sys.exit(f"Cannot use port {arguments.port} ({problem}). Choose another with --port.")
        server = listen(SITE, 0)
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"Tangled Bank is at {address} (Ctrl+C stops it)", flush=True)
    if not arguments.no_browser:
        webbrowser.open(address)
    try:
        server.serve_forever()
    except KeyboardInterrupt:
        server.server_close()


if __name__ == "__main__":
    main()

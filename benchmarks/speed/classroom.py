"""A whole class asks the `--lan` server for the site at once, on loopback."""

import gzip
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from time import perf_counter

from benchmarks.speed.figures import Figure, Plan
from bundler import SINGLE_FILE, SITE
from tangledbank.cli import server

CLIENTS = 35
_CONNECTIONS_EACH = 6


def arriving(plan: Plan) -> Iterator[Figure]:
    paths = [path for path in SITE.rglob("*") if path.is_file() and path.name != SINGLE_FILE.name]
    names = [path.relative_to(SITE).as_posix() for path in paths] * CLIENTS
    with server.in_background(server.listen(SITE, 0, compress=True)) as port:
        start = perf_counter()
        with ThreadPoolExecutor(CLIENTS * _CONNECTIONS_EACH) as connections:
            bodies = list(connections.map(_get, [port] * len(names), names))
        seconds = perf_counter() - start
    failed = sum(
        not body or gzip.decompress(body) != (SITE / name).read_bytes()
        for name, body in zip(names, bodies, strict=True)
    )
    title = f"`--lan`, {CLIENTS} clients at once"
    yield Figure(f"{title}: failures in {len(names):,} requests", failed, at_most=0)
    yield Figure(f"{title}: time to serve them all", seconds, "s")
    yield Figure(f"{title}: sent to each", sum(map(len, bodies)) / CLIENTS / 1e6, "MB")


def _get(port: int, name: str) -> bytes:
    connection = HTTPConnection(server.LOOPBACK, port, timeout=60)
    try:
        connection.request("GET", f"/{name}", headers={"Accept-Encoding": "gzip"})
        return connection.getresponse().read()
    except (OSError, HTTPException):
        return b""
    finally:
        connection.close()

"""Serve the game to this computer, or to a classroom."""

import errno
import ipaddress
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from threading import Thread

import ifaddr
import segno

from tangledbank.cli import built, server
from tangledbank.cli.problems import CommandError

USUAL_PORT = 8000
EVERY_INTERFACE = "0.0.0.0"

#: Adapters made by containers, virtual machines and tunnels, which a classroom cannot reach.
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "tun", "utun", "hyper-v", "vmware")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help=f"default: {USUAL_PORT}, or any free port")
    parser.add_argument("--lan", action="store_true", help="serve other devices on this network")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")


def run(arguments: Namespace) -> None:
    hosts = network_addresses() if arguments.lan else [server.LOOPBACK]
    if not hosts:
        raise CommandError("This computer is on no network. Join one, or leave out --lan.")
    with _listen(arguments.port, arguments.lan) as serving:
        address, *others = (f"http://{host}:{serving.server_port}/" for host in hosts)
        print(f"Tangled Bank is at {address} (Ctrl+C stops it)")
        if arguments.lan:
            segno.make_qr(address).terminal(compact=True)
            print("Anyone on this network can open it.")
        for other in others:
            print(f"If a device cannot, try {other}")
        print(end="", flush=True)
        if not arguments.no_browser:
            # A browser that runs in the terminal would block the server it is waiting for.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            serving.serve_forever()


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest to reach a classroom first."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for address in (ipaddress.ip_address(str(ip.ip)) for ip in adapter.ips if ip.is_IPv4):
            if not address.is_loopback:
                found.append((address.is_link_local, virtual, str(address)))
    return [address for *_, address in sorted(found)]


def _listen(port: int | None, lan: bool) -> server.Server:
    site, host = built.site(), EVERY_INTERFACE if lan else server.LOOPBACK
    if port is None:
        with suppress(OSError):
            return server.listen(site, USUAL_PORT, host, compress=lan)
    try:
        return server.listen(site, port or 0, host, compress=lan)
    except OverflowError:
        raise CommandError(f"There is no port {port}. Ports run from 1 to 65535.") from None
    except OSError as problem:
        busy = problem.errno == errno.EADDRINUSE
        cause = "is already in use" if busy else f"cannot be used ({problem.strerror})"
        raise CommandError(f"Port {port} {cause}. Choose another with --port.") from None

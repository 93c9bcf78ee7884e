"""Where the server listens, and the addresses by which it can be reached."""

import errno
import json
import os
import socket
from contextlib import suppress
from dataclasses import asdict, dataclass
from ipaddress import ip_address, ip_network
from typing import Self
from urllib.parse import urlsplit

import ifaddr

from zilch.core.errors import ZilchError, quoted
from zilch.core.home import home

EVERY_INTERFACE = "0.0.0.0"
FIRST_PORT = 8456

_PORTS_TRIED = 20
_LOOPBACK_OF = {EVERY_INTERFACE: "127.0.0.1", "::": "::1"}
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun")


class PortTaken(ZilchError):
    pass


@dataclass(frozen=True)
class Remembered:
    """The port to try first, and where a server was last started."""

    port: int = FIRST_PORT
    last_host: str = EVERY_INTERFACE
    last_port: int | None = None

    @classmethod
    def load(cls) -> Self:
        with suppress(OSError, ValueError, TypeError):
            found = cls(**json.loads((home() / "server.json").read_bytes()))
            ports = (found.port, found.last_port or found.port)
            if isinstance(found.last_host, str) and all(
                type(port) is int and 0 < port < 2**16 for port in ports
            ):
                return found
        return cls()

    def save(self) -> None:
        with suppress(OSError):
            (home() / "server.json").write_text(json.dumps(asdict(self)))


def listen(host: str, port: int) -> socket.socket:
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(
            host,
            port,
            socket.AF_INET6 if ":" in host else socket.AF_INET,
            socket.SOCK_STREAM,
            socket.IPPROTO_TCP,
        )[0]
    except (OSError, UnicodeError):
        raise ZilchError(f"{quoted(host)} is not an address of this computer.") from None
    # asyncio turns off Nagle's 40 ms delay only on sockets that name their protocol.
    listener = socket.socket(family, kind, protocol)
    try:
        # On Windows this option would let two programs share the port.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name != "nt")
        listener.bind(address)
        listener.listen(1024)
    except OSError as error:
        listener.close()
        if error.errno in (errno.EADDRINUSE, errno.EACCES):
            raise PortTaken(
                f"Port {port} is taken or not allowed; choose another, or leave out --port."
            ) from None
        raise ZilchError(f"Zilch cannot listen on {quoted(host)}: {error.strerror}.") from None
    return listener


def listen_near(host: str, port: int) -> socket.socket:
    """On this port, the next that is free, or any."""
    for candidate in range(port, min(port + _PORTS_TRIED, 2**16)):
        with suppress(PortTaken):
            if host in _LOOPBACK_OF:
                # On macOS a listener on every interface would sit silently behind one on loopback.
                listen(own_host(host), candidate).close()
            return listen(host, candidate)
    return listen(host, 0)


def own_host(host: str) -> str:
    """The address by which this computer reaches a server that listens on `host`."""
    return _LOOPBACK_OF.get(host, host)


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_hosts(listening_on: str) -> list[str]:
    """The addresses that other devices can use, the likeliest first, read from the interfaces."""
    if listening_on not in _LOOPBACK_OF:
        return [] if ip_address(listening_on).is_loopback else [listening_on]
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    ]
    return [address for *_, address in sorted(found)]


def read_public_url(typed: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(typed.strip().lower())
        is_bare = not (parts.path.strip("/") or parts.query or parts.fragment or parts.username)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and is_bare:
            return f"{parts.scheme}://{parts.netloc}"
    raise ZilchError(f"{quoted(typed)} should be like https://dice.example.org, without a path.")


def read_network(typed: str) -> str:
    try:
        return str(ip_network(typed.strip(), strict=False))
    except ValueError:
        raise ZilchError(f"{quoted(typed)} should be an address or a network, such as 10.0.0.0/8.") from None

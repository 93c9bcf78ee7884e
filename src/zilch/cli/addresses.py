"""Where the server listens, and the addresses by which it can be reached."""

import errno
import os
import re
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr

from zilch.core.errors import ZilchError, quoted

EVERY_INTERFACE = "0.0.0.0"
FIRST_PORT = 8456

_PORTS_TRIED = 20
_MILLISECONDS_UNREAD = 20_000
_LOOPBACK_OF = {EVERY_INTERFACE: "127.0.0.1", "::": "::1"}
# Virtual machines, containers and VPNs: by their names on Linux and macOS, and their descriptions on Windows.
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|podman|cni|lx[cd]br|br-|bridge1\d\d|veth|virbr|vmnet|vnic|vbox|u?tun|tap|wg|zt|feth|ppp|ipsec)"
    r"|virtual|hyper-v|vmware|vpn|tunnel|wintun|tailscale|zerotier|loopback",
    re.IGNORECASE,
)


class PortTaken(ZilchError):
    pass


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
        if sys.platform == "linux":
            # Closing waits for what is unsent, which a phone that has stopped reading never takes.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _MILLISECONDS_UNREAD)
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
        (_unlikeliness(adapter.nice_name, ip.ip), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    ]
    return [address for _, address in sorted(found)]


def _unlikeliness(adapter: str, address: str) -> tuple[bool, ...]:
    # On the Wi-Fi the router has the first address. A computer has it on networks that it made itself.
    is_own_network = address.endswith(".1")
    return bool(_VIRTUAL_ADAPTER.search(adapter)), is_own_network, not address.startswith("192.168.")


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

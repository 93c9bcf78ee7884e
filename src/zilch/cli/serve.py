"""`zilch serve`, which is also plain `zilch`."""

import signal
import sys
import threading
from contextlib import closing, suppress
from typing import Annotated
from urllib.parse import urlsplit

from typer import Option


def serve(
    host: Annotated[
        str | None,
        Option(metavar="ADDRESS", help="The address to listen on; 127.0.0.1 keeps other devices out."),
    ] = None,
    port: Annotated[
        int | None, Option(metavar="N", min=0, max=65535, help="Serve on exactly this port.")
    ] = None,
    db: Annotated[
        str | None, Option(metavar="URL", help="sqlite:///games.db, or postgresql://USER@HOST/NAME.")
    ] = None,
    public_url: Annotated[
        str | None, Option(metavar="URL", help="Where players reach this server, for links and QR codes.")
    ] = None,
    proxies: Annotated[
        list[str] | None,
        Option(
            "--trust-proxy", metavar="ADDRESS", help="A proxy or network, if not on this computer; repeats."
        ),
    ] = None,
    log_requests: Annotated[
        bool, Option("--log-requests", help="Log every request, as a line of JSON.")
    ] = False,
    names: Annotated[
        list[str] | None, Option("--name", metavar="HOST", help="A public host name to answer to; repeats.")
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open a browser.")] = False,
) -> None:
    """Start the server and open the game in a browser."""
    from zilch.server.owner_key import owner_key
    from zilch.storage.database import database_url

    from . import addresses
    from .running_server import Remembered, is_own_server

    public = addresses.read_public_url(public_url) if public_url else None
    trusted = [addresses.read_network(proxy) for proxy in proxies or ()]
    key, known = owner_key(), Remembered.load()
    if port is None and known.last_port and host in (None, known.last_host):
        own_host = addresses.own_host(known.last_host)
        for running in dict.fromkeys((known.last_port, known.port)):
            if is_own_server(own_host, running, key, str(database_url(db))):
                address = addresses.url(own_host, running)
                print(f"Zilch is already running at {address}")
                _open_as_owner(address, key, no_browser)
                return

    from zilch.server.app import create_app
    from zilch.server.monitoring import start_logging
    from zilch.server.run import LOOPBACK, Server, tune_process
    from zilch.storage.store import SqlStore

    from .announcements import announce_server, room_announcer

    host = host or addresses.EVERY_INTERFACE
    listener = addresses.listen_near(host, known.port) if port is None else addresses.listen(host, port)
    bound_host, bound_port = listener.getsockname()[:2]

    address = addresses.url(addresses.own_host(bound_host), bound_port)

    output_errors: list[OSError] = []

    def network_urls() -> list[str]:
        if public:
            return [public]
        return [addresses.url(other, bound_port) for other in addresses.network_hosts(bound_host)]

    def when_ready() -> None:
        Remembered(bound_port if port is None else known.port, host, bound_port).save()
        try:
            announce_server(address, network_urls(), is_public=bool(public))
        except OSError as error:
            # Raised inside Uvicorn, it would be logged with a traceback.
            output_errors.append(error)
            server.should_exit = True
            return
        # A text browser would not return until it is closed.
        threading.Thread(target=_open_as_owner, args=(address, key, no_browser), daemon=True).start()

    with listener, closing(SqlStore(db)) as store, suppress(KeyboardInterrupt):
        own_names = [host, *(names or ()), urlsplit(public or "").hostname or host]
        app = create_app(store, key, network_urls, own_names)
        app.state.services.tables.watchers.append(room_announcer(lambda: [*network_urls(), address]))
        server = Server(app, when_ready, trusted or LOOPBACK)
        start_logging(requests=log_requests)
        tune_process()
        # Uvicorn raises the signal again once it has finished, and the store must still be closed.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        server.run([listener])
    if output_errors:
        raise output_errors[0]


def _open_as_owner(address: str, key: str, no_browser: bool) -> None:
    import webbrowser

    # After the #, the key never travels in a request line.
    link = f"{address}/#key={key}"
    opened = not no_browser and webbrowser.open(link)
    if not opened and sys.stdout.isatty():
        print(f"Your own link, which opens every saved game (do not share it): {link}", flush=True)

"""What the server's terminal says: who can reach it, and how to join a room."""

import sys
from collections.abc import Callable

import segno

from zilch.server.pages import MISSING_CLIENT, has_client
from zilch.tables.state.table import Table


def announce_server(address: str, network_addresses: list[str], *, is_public: bool) -> None:
    print(f"Zilch is ready at {address}")
    if is_public:
        print(f"Its public address is {network_addresses[0]}")
    elif network_addresses:
        print(f"Anybody on your network can reach it too, at {' or '.join(network_addresses)}")
        print("They can start games there, and join a room with its code. --host 127.0.0.1 keeps them out.")
        _print_qr_code(network_addresses[0])
    else:
        print("Only this computer can reach it.")
    print("Games are saved after every move. Keep this computer on; Ctrl+C stops Zilch.", flush=True)
    if not has_client():
        print(MISSING_CLIENT, file=sys.stderr)


def room_announcer(addresses: Callable[[], list[str]]) -> Callable[[Table], None]:
    def announce(table: Table) -> None:
        # A code lets anybody watch, so it stays out of logs.
        if table.seating.code and table.rev == 1 and sys.stdout.isatty():
            link = f"{addresses()[0]}/join/{table.seating.code}"
            print(f"\nRoom {table.seating.code} is open. Join at {link}")
            _print_qr_code(link)

    return announce


def _print_qr_code(link: str) -> None:
    segno.make(link, micro=False).terminal(compact=sys.stdout.encoding.lower().startswith("utf"), border=2)
    sys.stdout.flush()

"""A static host on loopback, which serves a folder under a sub-path, as GitHub Pages does."""

import gzip
import mimetypes
import threading
from contextlib import contextmanager, suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from .rigging import ROOT

POCKET = ROOT / ".venv/pocket"
"""Where scripts/check.py builds the pocket edition."""
SUB_PATH = "/games/zilch/"

_compressed = lru_cache(32)(lambda contents: gzip.compress(contents, 6))


def files_in(folder):
    assert (folder / "index.html").exists(), "The pocket edition is missing; scripts/check.py builds it."
    return lambda name: (folder / name).read_bytes() if (folder / name).is_file() else None


@contextmanager
def static_host(read, port=0, compresses=False):
    """`read` gives a file's bytes or None. The server's `sent` lists each file's name and size."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path = urlsplit(self.path).path
            name = path.removeprefix(SUB_PATH) or "index.html"
            if not path.startswith(SUB_PATH) or (contents := read(name)) is None:
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
            self.send_header("Cache-Control", "max-age=600" if "." in name else "no-store")
            if compresses and not name.endswith((".zip", ".npz", ".woff2", ".png")):
                contents = _compressed(contents)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(contents)))
            self.end_headers()
            server.sent.append((name, len(contents)))
            with suppress(ConnectionError):
                self.wfile.write(contents)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as server:
        server.sent = []
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()

"""The pocket edition, rigged. The test's own tables are to the page as another tab's are."""

import io
import json
from zipfile import ZipFile

import pytest

from zilch.pocket.store import KeyValueStore
from zilch.tables.service import Tables

from ..static_host import POCKET, SUB_PATH, files_in, static_host
from ..tables.seated import Alarms, AtOnce
from .screen import HOST
from .site import Site

# The worker starts this in place of zilch.pocket.browser.
_RIGGED = """
import json, js
from zilch.pocket import browser
from zilch.tables.state.table import throw_from_seed

def ask(what):
    request = js.XMLHttpRequest.new()
    request.open("GET", "../rig/" + what, False)
    request.send()
    return json.loads(request.responseText)

def throw(table, count):
    return tuple(ask(f"throw/{count}") or throw_from_seed(table, count))

def start(host):
    return browser.start(host, now=lambda: ask("now"), throw=throw)
"""

_IN_STORAGE = """async ([call, first, second]) => {
  const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const opening = indexedDB.open('zilch', 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore('rows');
  window.database ??= await done(opening);
  const rows = database.transaction('rows', 'readwrite').objectStore('rows');
  const get = (keys) => Promise.all(keys.map(async (key) => (await done(rows.get(key))) ?? null));
  if (call === 'get') return get(first);
  if (call === 'between') {
    const range = IDBKeyRange.bound(first, second);
    return Promise.all([done(rows.getAllKeys(range)), done(rows.getAll(range))]);
  }
  if (String(await get(Object.keys(first))) !== String(Object.values(first))) return false;
  for (const [key, value] of Object.entries(second)) value === null ? rows.delete(key) : rows.put(value, key);
  return new Promise((resolve) => { rows.transaction.oncomplete = () => resolve(true); });
}"""


class PocketSite(Site):
    is_pocket = True

    def __init__(self, dice, clock):
        super().__init__(dice, clock)
        self._context = self._tab = None
        self._file = files_in(POCKET)
        self.tables = Tables(KeyValueStore(self), Alarms(), AtOnce(), self.now, dice.at_table)
        self.tables.watchers.append(self._tell_the_page)

    def start(self):
        self.port = self._running.enter_context(static_host(self._read)).server_port
        self.url = f"http://{HOST}:{self.port}{SUB_PATH}"

    def address(self, path):
        path, _, after = path.partition("#")
        screen = "" if path == "/" else "?at=" + path.replace("?", "&")
        return self.url + screen + (f"#{after}" if after and not after.startswith("key=") else "")

    def admit(self, context):
        """The storage is that of the first device, until another's game is looked at."""
        self._context = self._context or context

    def use_storage_of(self, context):
        if context is not self._context:
            self._context, self._tab = context, None

    def wait(self, work):
        """Playwright has this thread's event loop, but nothing here has to wait for one."""
        with pytest.raises(StopIteration) as finished:
            work.send(None)
        return finished.value.value

    async def get(self, keys):
        return self._in_a_tab(_IN_STORAGE, ["get", keys])

    async def between(self, first, last):
        return dict(zip(*self._in_a_tab(_IN_STORAGE, ["between", first, last]), strict=True))

    async def swap(self, expected, changes):
        return self._in_a_tab(_IN_STORAGE, ["swap", expected, changes])

    def _tell_the_page(self, table):
        self._in_a_tab("id => new BroadcastChannel('zilch').postMessage(id)", table.match.id)

    def _in_a_tab(self, script, argument):
        if self._tab is None:
            self._tab = self._context.new_page()
            self._tab.goto(self.url + "rig/tab.html")
        return self._tab.evaluate(script, argument)

    def _read(self, name):
        match name.split("/"):
            case ["rig", "tab.html"]:
                return b'<link rel="icon" href="data:,">'
            case ["rig", "now"]:
                return json.dumps(self.now()).encode()
            case ["rig", "throw", count]:
                return json.dumps(None if self.dice.is_left_to_the_table else self.dice(int(count))).encode()
            case ["assets", script] if script.startswith("worker-"):
                return self._file(name).replace(b"zilch.pocket.browser", b"rigged")
            case [_, "native.zip"]:
                with ZipFile(archive := io.BytesIO(self._file(name)), "a") as packages:
                    packages.writestr("rigged.py", _RIGGED)
                return archive.getvalue()
        return self._file(name)

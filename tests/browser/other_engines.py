"""Real WebKit and Firefox, which can reach nothing but the test's own server."""

import json
import os
import socket
import subprocess
from contextlib import contextmanager

from marionette_driver.marionette import Marionette
from selenium import webdriver

from ..waiting import eventually
from .screen import HOST

_FIREFOX_STAYS_HOME = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.blockedURIs.enabled": False,
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.dns.native_https_query": False,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
}
# The button, once a finger on its middle would reach it.
_READY = """return [...document.querySelectorAll('button')].find(button => {
  const {x, y, width, height} = button.getBoundingClientRect();
  return button.innerText.startsWith(arguments[0]) && !button.matches(':disabled, [aria-disabled=true]')
    && button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}) ?? null"""


def tap(driver, name):
    eventually(lambda: driver.execute_script(_READY.replace("arguments[0]", repr(name)))).click()


@contextmanager
def webkit(driver_program, site, folder):
    """The driver, its way to open an address, and the site's address."""
    with _virtual_screen() as display, _closed_port() as nowhere:
        proxies = dict.fromkeys(("http_proxy", "https_proxy"), f"http://127.0.0.1:{nowhere}")
        environment = {**_own_environment(folder), **proxies, "no_proxy": "127.0.0.1", "DISPLAY": display}
        service = webdriver.WebKitGTKService(driver_program, env=environment)
        options = webdriver.WebKitGTKOptions()
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            yield driver, driver.get, f"http://127.0.0.1:{site.port}"


@contextmanager
def firefox(program, site, folder):
    """The driver, its way to open an address, and the site's address."""
    with _closed_port() as nowhere:
        preferences = {
            **_FIREFOX_STAYS_HOME,
            "marionette.port": 0,
            "network.dns.localDomains": HOST,
            "network.proxy.type": 1,
            "network.proxy.no_proxies_on": HOST,
            **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
            **{f"network.proxy.{scheme}_port": nowhere for scheme in ("http", "ssl")},
        }
        lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
        (folder / "user.js").write_text("".join(lines))
        command = [program, "--headless", "--marionette", "--no-remote", "--profile", folder, "about:blank"]
        with _running(command, env=_own_environment(folder)):
            port_file = folder / "MarionetteActivePort"
            port = eventually(lambda: port_file.exists() and port_file.read_text())
            driver = Marionette("127.0.0.1", int(port))
            driver.start_session()
            yield driver, driver.navigate, site.url
            driver.delete_session()


def _own_environment(folder):
    """Without the user's profile, proxy or desktop."""
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "NO_AT_BRIDGE": "1"}


@contextmanager
def _closed_port():
    """Held but not listened on: as a proxy, it refuses whatever a browser asks of the internet."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@contextmanager
def _virtual_screen():
    with _running(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()

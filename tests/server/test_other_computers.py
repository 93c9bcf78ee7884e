"""The server under the conditions of Windows, macOS and load balancers."""

import mimetypes

import ifaddr
import pytest
from fastapi.testclient import TestClient

from zilch.cli.addresses import EVERY_INTERFACE, network_hosts
from zilch.server.app import create_app


@pytest.mark.parametrize(
    ("file", "media_type"),
    [("index.html", "text/html"), ("assets/a.js", "text/javascript"), ("assets/a.css", "text/css")],
)
def test_the_registry_does_not_decide_what_a_file_is(store, tmp_path, monkeypatch, file, media_type):
    (tmp_path / "assets").mkdir()
    for name in ("index.html", file):
        (tmp_path / name).touch()
    monkeypatch.setattr("zilch.server.pages.CLIENT", tmp_path)
    mimetypes.add_type("text/plain", (tmp_path / file).suffix)
    answer = TestClient(create_app(store, "key")).get("/" + file.removesuffix("index.html"))
    assert answer.headers["content-type"].startswith(media_type)


def test_health_can_be_asked_by_head(client):
    assert client.head("/healthz").status_code == 200


@pytest.mark.parametrize(
    ("real", "other"),
    [
        (("Intel(R) Wi-Fi 6 AX201", "192.168.86.20"), ("VirtualBox Host-Only Adapter", "192.168.56.2")),
        (("Intel(R) Wi-Fi 6 AX201", "10.0.0.20"), ("Hyper-V Virtual Ethernet Adapter", "192.168.16.1")),
        (("Intel(R) Wi-Fi 6 AX201", "172.20.10.2"), ("TAP-Windows Adapter V9", "10.8.0.6")),
        (("Hyper-V Virtual Ethernet Adapter #2", "10.0.0.20"), ("Hyper-V Virtual Adapter", "192.168.16.1")),
        (("en0", "192.168.86.20"), ("bridge100", "192.168.64.1")),
        (("wlan0", "172.20.10.2"), ("tailscale0", "100.101.102.103")),
        (("wlan0", "10.0.0.20"), ("unheard-of0", "192.168.49.1")),
    ],
)
def test_the_wifi_comes_before_a_virtual_network(monkeypatch, real, other):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in (other, real)]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network_hosts(EVERY_INTERFACE) == [real[1], other[1]]

"""The cookies from which a browser gets its token and key back."""

import pytest

HERE, NEXT_DOOR = "http://laptop.test:8456", "http://laptop.test:8457"


def sync(client, server=HERE, **credentials):
    return client.post(f"{server}/api/credentials", json=credentials)


def test_what_was_sent_comes_back(client):
    assert sync(client).json() == {}
    sync(client, token="first", key="the-key")
    sync(client, token="second")
    assert sync(client).json() == {"token": "second", "key": "the-key"}


def test_servers_on_two_ports_keep_their_own(client):
    sync(client, token="ours")
    sync(client, NEXT_DOOR, token="theirs")
    assert sync(client).json() == {"token": "ours"}
    assert sync(client, NEXT_DOOR).json() == {"token": "theirs"}


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_the_cookie_is_long_lived_and_out_of_reach(client, scheme):
    flags = sync(client, f"{scheme}://laptop.test", token="ours").headers["set-cookie"].split("; ")
    assert {"HttpOnly", "SameSite=strict", "Path=/api/credentials", "Max-Age=34560000"} <= set(flags)
    assert ("Secure" in flags) == (scheme == "https")


def test_a_cookie_alone_changes_nothing(client):
    seated = client.post("/api/games", json={"players": [{"name": "A"}]}).json()
    sync(client, token=seated["token"], key="key")
    cookies = "; ".join(f"{name}={value}" for name, value in client.cookies.items())
    roll = {"seq": 0, "moves": [{"by": "A", "do": "roll"}]}
    answer = client.post(f"{HERE}/api/games/{seated['id']}/moves", json=roll, headers={"Cookie": cookies})
    assert answer.status_code == 401


def test_a_page_on_another_port_gets_nothing(client):
    sync(client, token="ours")
    assert client.post(f"{HERE}/api/credentials", json={}, headers={"Origin": NEXT_DOOR}).status_code == 403


def test_only_a_token_is_kept_or_given_back(client):
    assert sync(client, token="a; Path=/").status_code == 422
    answer = client.post(f"{HERE}/api/credentials", json={}, headers={"Cookie": "zilch-token-8456=a b"})
    assert answer.json() == {}

"""What a device keeps between visits."""

import pytest
from playwright.sync_api import expect

from .screen import KEY


@pytest.mark.server
def test_games_outlive_erased_storage(phone):
    phone.open(f"/#key={KEY}")
    with phone.page.expect_response(lambda answer: '"token":"' in (answer.request.post_data or "")):
        phone.tap("Open a room")
    phone.page.wait_for_url("**/game/*")
    credentials = "[localStorage['zilch.token'], localStorage['zilch.key']]"
    before = phone.page.evaluate(credentials)
    phone.page.evaluate("localStorage.clear()")
    phone.page.reload()
    expect(phone.button("Start")).to_be_visible()
    assert phone.page.evaluate(credentials) == before

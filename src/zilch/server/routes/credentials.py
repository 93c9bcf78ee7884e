"""A browser's spare copy of its token and key, in cookies that only this route reads."""

import re
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from zilch.core.model import Payload

router = APIRouter()

_PATH = "/api/credentials"
_SECRET = r"^[A-Za-z0-9_-]{1,256}$"
# Browsers keep no cookie for longer.
_SECONDS_KEPT = 400 * 24 * 3600

Secret = Annotated[str, Field(pattern=_SECRET)]


class Credentials(Payload):
    token: Secret | None = None
    key: Secret | None = None


@router.post(_PATH, include_in_schema=False)
async def sync_credentials(body: Credentials, request: Request, response: Response) -> dict[str, str]:
    """Keeps those that the page sends, and gives back those that it has lost."""
    # All the ports of a host share their cookies.
    port = re.search(r":([0-9]{1,5})$", request.headers.get("host", ""))
    kept = {}
    for name, sent in body:
        cookie = f"zilch-{name}-{port[1]}" if port else f"zilch-{name}"
        secret = sent or request.cookies.get(cookie, "")
        if re.fullmatch(_SECRET, secret):
            kept[name] = secret
            response.set_cookie(
                cookie,
                secret,
                max_age=_SECONDS_KEPT,
                path=_PATH,
                secure=request.scope["scheme"] == "https",
                httponly=True,
                samesite="strict",
            )
    return kept

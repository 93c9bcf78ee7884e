"""The routes about the server itself."""

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse

from ..owner_key import proof
from ..refusals import REFUSALS
from ..services import services_of

router = APIRouter(responses=REFUSALS)


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health(request: Request) -> dict[str, str]:
    """503 while the database cannot be read or written."""
    await services_of(request).store.check()
    return {"status": "ok"}


@router.get("/api/addresses")
def addresses(request: Request) -> list[str]:
    """For links that are made on this computer and opened on another."""
    return services_of(request).network_urls()


@router.get("/api/identity", include_in_schema=False)
async def identity(request: Request, challenge: str) -> PlainTextResponse:
    services = services_of(request)
    return PlainTextResponse(proof(services.key, str(services.store.database.url), challenge))

"""What routes ask FastAPI for: the registry, the caller, the table, the token and the profile."""

from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from ...community.profiles import Profile
from ..community.daily_access import check_may_see
from ..community.device import Device, key_header, no_profile
from ..limits.caller import Caller
from ..tables.codes import hashed
from ..tables.handle import TableHandle
from ..tables.registry import Registry

_bearer = HTTPBearer(auto_error=False, description="A seat's token.")


async def _the_registry(connection: HTTPConnection) -> Registry:
    registry: Registry = connection.app.state.registry
    return registry


TheRegistry = Annotated[Registry, Depends(_the_registry)]


async def _the_caller(request: Request) -> Caller:
    return Caller(request)


TheCaller = Annotated[Caller, Depends(_the_caller)]


async def _wait_for_costly_work(request: Request, caller: TheCaller) -> None:
    await caller.limits.costly_work(caller.address, len(await request.body()))


Costly = Depends(_wait_for_costly_work)
"""Throttles a route that takes milliseconds or more."""


async def _own_table(code: str, caller: TheCaller) -> TableHandle:
    return await caller.find_table(code)


OwnTable = Annotated[TableHandle, Depends(_own_table)]
"""The table, without `TheTable`'s check on who may see a daily game: for calls that need a seat."""


async def _the_table(request: Request, table: OwnTable) -> TableHandle:
    # Not through `Token`, or OpenAPI would say that each of these routes needs one.
    await check_may_see(request, table, await _hashed_token(await _bearer(request)))
    return table


async def _hashed_token(
    given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> str | None:
    return hashed(given.credentials) if given else None


TheTable = Annotated[TableHandle, Depends(_the_table)]
Token = Annotated[str | None, Depends(_hashed_token)]


async def _the_device(
    request: Request, response: Response, key: Annotated[str | None, Depends(key_header)]
) -> Device:
    return Device(request, response, key)


TheDevice = Annotated[Device, Depends(_the_device)]


async def _any_profile(device: TheDevice) -> Profile | None:
    return await device.profile()


AnyProfile = Annotated[Profile | None, Depends(_any_profile)]


async def _the_profile(profile: AnyProfile) -> Profile:
    if profile is None:
        raise no_profile()
    return profile


TheProfile = Annotated[Profile, Depends(_the_profile)]

"""The routes that make, change and delete a profile, and bring it to another device."""

import time
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field
from typing_extensions import TypedDict

from ...community.profiles import GOBLINS, MOST_DEVICES, TRANSFER_SECONDS, Profile
from ...store.community import profiles
from ...table.commands import Strict, TypedName
from ...table.names import tidy_name
from ...table.refusal import NotFound
from ..api.dependencies import AnyProfile, Costly, TheDevice, TheProfile
from ..api.error_handlers import REFUSALS
from ..api.qr_codes import Invitation, LinkWanted, invitation
from ..tables.codes import hashed, new_token
from .device import Device

router = APIRouter(responses=REFUSALS)


class NewProfile(Strict):
    name: TypedName


class ProfileChanges(Strict):
    name: TypedName | None = None
    goblin: Annotated[int, Field(ge=0, lt=GOBLINS)] | None = None


class TransferCode(Strict):
    code: Annotated[str, Field(max_length=200)]


class ProfileView(TypedDict):
    id: str
    name: str
    goblin: int


class ProfileWithKey(ProfileView):
    """`key` is null for a page, whose key is in its cookie."""

    key: str | None


class WhoAmI(TypedDict):
    profile: ProfileView | None


class TransferOffered(Invitation):
    """`link` works once, within `seconds`."""

    seconds: int


@router.post("/api/profiles", status_code=201)
async def make_profile(body: NewProfile, device: TheDevice) -> ProfileWithKey:
    """Make a profile. Its `id` is public and its `key` secret. A page keeps the one that it has."""
    held = await device.profile() if device.is_page else None
    return _with_key(held or await device.make_profile(body.name), device)


@router.get("/api/profiles/me", openapi_extra={"security": [{}]})
async def who_am_i(profile: AnyProfile) -> WhoAmI:
    """The caller's profile, or null if there is none."""
    return {"profile": profile_view(profile) if profile else None}


@router.post("/api/profiles/me", dependencies=[Costly])
async def change_profile(
    body: ProfileChanges, profile: TheProfile, device: TheDevice
) -> ProfileView:
    """Change the name or the goblin. Seats that were taken earlier keep theirs."""
    name = profile.name if body.name is None else tidy_name(body.name, ())
    changed = Profile(profile.id, name, profile.goblin if body.goblin is None else body.goblin)
    await profiles.change(device.store, *changed)
    return profile_view(changed)


@router.post("/api/profiles/me/delete", dependencies=[Costly])
async def delete_profile(profile: TheProfile, device: TheDevice) -> WhoAmI:
    """Delete the profile, with its name and link in results and clubs. Others' results stay."""
    await profiles.delete(device.store, profile.id)
    device.keep(None)
    return {"profile": None}


@router.post("/api/profiles/me/only-here", dependencies=[Costly])
async def drop_other_devices(profile: TheProfile, device: TheDevice) -> ProfileView:
    """Make every other key of the profile stop working, as after losing a phone."""
    await profiles.drop_other_keys(device.store, profile.id, hashed(device.key or ""))
    return profile_view(profile)


@router.post("/api/profiles/me/transfer", dependencies=[Costly])
async def offer_transfer(
    body: LinkWanted, profile: TheProfile, device: TheDevice
) -> TransferOffered:
    """A one-time link for another device, `base#/me/transfer/CODE`. It replaces any earlier one."""
    code = new_token()
    expires_at = time.time() + TRANSFER_SECONDS
    await profiles.offer_transfer(device.store, profile.id, hashed(code), expires_at)
    return {**invitation(f"{body.base}#/me/transfer/{code}"), "seconds": TRANSFER_SECONDS}


@router.post("/api/profiles/transfer/look", dependencies=[Costly])
async def look_at_transfer(body: TransferCode, device: TheDevice) -> ProfileView:
    """The profile that a link's `code` offers. This does not use the link up."""
    return profile_view(await _offered(device, body.code))


@router.post("/api/profiles/transfer/accept", dependencies=[Costly])
async def accept_transfer(body: TransferCode, device: TheDevice) -> ProfileWithKey:
    """Use a link's `code` up, for a new key to its profile. The other keys go on working."""
    profile, key = await _offered(device, body.code), new_token()
    code, now = hashed(body.code), time.time()
    if not await profiles.accept_transfer(device.store, code, hashed(key), now, MOST_DEVICES):
        raise _transfer_gone()
    device.keep(key)
    return _with_key(profile, device)


async def _offered(device: Device, code: str) -> Profile:
    row = await profiles.with_transfer(device.store, hashed(code), time.time())
    if row is None:
        raise _transfer_gone()
    return Profile(*row)


def _transfer_gone() -> NotFound:
    return NotFound("transfer_gone", "that link has been used, replaced or has expired")


def profile_view(profile: Profile) -> ProfileView:
    return {"id": profile.id, "name": profile.name, "goblin": profile.goblin}


def _with_key(profile: Profile, device: Device) -> ProfileWithKey:
    return {**profile_view(profile), "key": None if device.is_page else device.key}

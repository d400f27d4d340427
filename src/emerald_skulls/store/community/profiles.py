"""Profiles, their devices' keys, and the one-time codes that add a device.

Every key and code here is a hash. Other topics refer to `profiles` with ON DELETE, so deleting
its row takes a profile out of them too.
"""

from ..log import Store
from ..statements import Row, Statement
from .results import blank_names

SCHEMA = """
    CREATE TABLE profiles (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        goblin INTEGER NOT NULL,
        used_at DOUBLE PRECISION NOT NULL
    );
    CREATE INDEX profiles_by_use ON profiles (used_at);
    CREATE TABLE profile_keys (
        hash TEXT PRIMARY KEY,
        profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
        used_at DOUBLE PRECISION NOT NULL
    );
    CREATE INDEX profile_keys_by_profile ON profile_keys (profile);
    CREATE TABLE profile_transfers (
        profile TEXT PRIMARY KEY REFERENCES profiles ON DELETE CASCADE,
        hash TEXT NOT NULL UNIQUE,
        expires_at DOUBLE PRECISION NOT NULL
    );
"""


async def add(store: Store, profile: str, name: str, goblin: int, key: str, now: float) -> None:
    """Store a profile with its first key, unless an earlier try has."""
    new_profile = """
        INSERT INTO profiles (id, name, goblin, used_at) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING
    """
    new_key = """
        INSERT INTO profile_keys (hash, profile, used_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING
    """
    await store.transact(
        [
            Statement(new_profile, (profile, name, goblin, now)),
            Statement(new_key, (key, profile, now)),
        ]
    )


async def with_key(store: Store, key: str) -> Row | None:
    """The id, name and goblin of a key's profile, and when the key was last used."""
    sql = """
        SELECT p.id, p.name, p.goblin, k.used_at
        FROM profile_keys k JOIN profiles p ON p.id = k.profile WHERE k.hash = ?
    """
    return next(iter(await store.query(Statement(sql, (key,)))), None)


async def mark_used(store: Store, profile: str, key: str, now: float) -> None:
    await store.transact(
        [
            Statement("UPDATE profiles SET used_at = ? WHERE id = ?", (now, profile)),
            Statement("UPDATE profile_keys SET used_at = ? WHERE hash = ?", (now, key)),
        ]
    )


async def change(store: Store, profile: str, name: str, goblin: int) -> None:
    sql = "UPDATE profiles SET name = ?, goblin = ? WHERE id = ?"
    await store.transact([Statement(sql, (name, goblin, profile))])


async def delete(store: Store, profile: str) -> None:
    gone = Statement("DELETE FROM profiles WHERE id = ?", (profile,))
    await store.transact([blank_names(profile), gone])


async def forget_unused(store: Store, before: float) -> None:
    """Delete the profiles that were last used before this time, one by one so that moves go on."""
    unused = Statement("SELECT id FROM profiles WHERE used_at < ? LIMIT 100", (before,))
    while rows := await store.query(unused):
        for (profile,) in rows:
            await delete(store, profile)


async def drop_other_keys(store: Store, profile: str, kept_key: str) -> None:
    """Shut out every other device, and withdraw the code that could add one."""
    others = "DELETE FROM profile_keys WHERE profile = ? AND hash <> ?"
    await store.transact(
        [
            Statement(others, (profile, kept_key)),
            Statement("DELETE FROM profile_transfers WHERE profile = ?", (profile,)),
        ]
    )


async def offer_transfer(store: Store, profile: str, code: str, expires_at: float) -> None:
    """Store a profile's one-time code, in place of any earlier one."""
    sql = """
        INSERT INTO profile_transfers (profile, hash, expires_at)
        SELECT id, ?, ? FROM profiles WHERE id = ?
        ON CONFLICT (profile) DO UPDATE SET hash = excluded.hash, expires_at = excluded.expires_at
    """
    await store.transact([Statement(sql, (code, expires_at, profile))])


async def with_transfer(store: Store, code: str, now: float) -> Row | None:
    """The id, name and goblin of the profile that a code still offers."""
    sql = """
        SELECT p.id, p.name, p.goblin FROM profile_transfers t JOIN profiles p ON p.id = t.profile
        WHERE t.hash = ? AND t.expires_at > ?
    """
    return next(iter(await store.query(Statement(sql, (code, now)))), None)


async def accept_transfer(store: Store, code: str, key: str, now: float, most_keys: int) -> bool:
    """Use a code up to add a key. Past `most_keys`, the longest unused is dropped."""
    new_key = """
        INSERT INTO profile_keys (hash, profile, used_at)
        SELECT ?, profile, ? FROM profile_transfers WHERE hash = ? AND expires_at > ?
    """
    owner = "(SELECT profile FROM profile_keys WHERE hash = ?)"
    surplus = f"""
        DELETE FROM profile_keys WHERE profile = {owner} AND hash NOT IN (
            SELECT hash FROM profile_keys WHERE profile = {owner} ORDER BY used_at DESC LIMIT ?
        )
    """
    changed = await store.transact(
        [
            Statement(new_key, (key, now, code, now)),
            Statement("DELETE FROM profile_transfers WHERE hash = ?", (code,)),
            Statement(surplus, (key, key, most_keys)),
        ]
    )
    return changed[0] > 0

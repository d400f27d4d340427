"""Table codes and seat tokens: random, or derived from a client's retry key."""

import hmac
import secrets
import unicodedata
from base64 import urlsafe_b64encode
from hashlib import sha256

from ..refusals import no_such_table

CODE_LETTERS = "ACDEFHJKMNPRTUVWXY3479"
"""No two of these look alike."""

CODE_LENGTH = 5


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def derived_code(retry_key: str, attempt: int) -> str:
    """The code that this key tries at this attempt. Every process gets the same one."""
    number, base = int.from_bytes(_derived(retry_key, f"code {attempt}")), len(CODE_LETTERS)
    return "".join(CODE_LETTERS[number // base**place % base] for place in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    """Normalise a code as someone typed it. Raises `NotFound` if it cannot be one."""
    code = "".join(unicodedata.normalize("NFKC", typed).upper().split())
    if len(code) != CODE_LENGTH or not set(code) <= set(CODE_LETTERS):
        raise no_such_table()
    return code


def new_token() -> str:
    return secrets.token_urlsafe(24)


def seat_token(retry_key: str | None, code: str) -> str:
    """A token for a seat at this table. A key always gives the same one, so none is stored."""
    if retry_key is None:
        return new_token()
    return urlsafe_b64encode(_derived(retry_key, f"token {code}")[:24]).decode()


def profile_key(retry_key: str | None) -> str:
    """A key for a new profile. It tells nothing of the seat's token, nor the token of it."""
    if retry_key is None:
        return new_token()
    return urlsafe_b64encode(_derived(retry_key, "profile")[:24]).decode()


def key_fingerprint(retry_key: str) -> str:
    """What a table stores to know the key that opened it. No token follows from it."""
    return _derived(retry_key, "fingerprint")[:16].hex()


def _derived(retry_key: str, purpose: str) -> bytes:
    return hmac.digest(retry_key.encode(errors="replace"), purpose.encode(), sha256)


def hashed(token: str) -> str:
    """Hash a token, which is all that the server keeps. Tokens are random, so SHA-256 will do."""
    return sha256(token.encode(errors="replace")).hexdigest()

"""Table codes and seat tokens."""

import secrets
import unicodedata
from hashlib import sha256

from ..refusals import no_such_table

CODE_LETTERS = "ACDEFHJKMNPRTUVWXY3479"
"""No two of these look alike."""

CODE_LENGTH = 5


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    """Normalise a code as someone typed it. Raises `NotFound` if it cannot be one."""
    code = "".join(unicodedata.normalize("NFKC", typed).upper().split())
    if len(code) != CODE_LENGTH or not set(code) <= set(CODE_LETTERS):
        raise no_such_table()
    return code


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    """Hash a token, which is all that the server keeps. Tokens are random, so SHA-256 will do."""
    return sha256(token.encode(errors="replace")).hexdigest()

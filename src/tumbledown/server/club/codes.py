"""Secrets that people type: a device's code, an invitation, and a recovery key."""

import secrets
import unicodedata
from typing import Final

from tumbledown.server.seating import hashed

# Crockford's: none is easily taken for another.
_LETTERS: Final = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD: Final = str.maketrans("OIL", "011")

CODE_GROUPS: Final = 2
RECOVERY_GROUPS: Final = 6


def new_code(groups: int) -> str:
    """Groups of four letters or digits, each worth 20 bits."""
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(groups))


def code_hash(typed: str) -> str:
    """Case, spacing and punctuation don't matter."""
    letters = unicodedata.normalize("NFKC", typed).upper().translate(_MISREAD)
    return hashed("".join(filter(str.isalnum, letters)))

"""The address of the browser edition, with which a shared link begins."""

import os
import re

from .errors import UserError

VARIABLE = "ROLLCALL_SITE"
_LONGEST = 200
_ADDRESS = re.compile(
    r"(?i)https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]+)?(/[\w.~%/+@:=-]*)?", re.A
)


def site_address() -> str:
    """It is "" if none is set. Raises UserError if it could not begin a link."""
    site = os.environ.get(VARIABLE, "").strip()
    if len(site) > _LONGEST:
        raise UserError(f"{VARIABLE} has {len(site):,} characters, and the limit is {_LONGEST}")
    if site and not _ADDRESS.fullmatch(site):
        raise UserError(
            f"{VARIABLE} is {ascii(site)}. It must be an address like https://example.org/rollcall/,"
            " in ASCII, with no space, quote, bracket, ? or #"
        )
    return site

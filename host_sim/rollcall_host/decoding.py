"""Turns the bytes of a file that an editor or a spreadsheet has saved into text."""

import codecs
import locale

import chardet

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def decode(data: bytes) -> str:
    """Unicode, with or without a byte order mark, or the PC's code page. It never raises."""
    # Our files are ASCII but for a name or a comment: too little to tell code pages apart by.
    page = codecs.lookup(locale.getencoding()).name
    page = "cp1252" if page in ("utf-8", "ascii") else page
    found = chardet.detect(
        data, include_encodings=(*_UNICODE, page), no_match_encoding=page, max_bytes=len(data) + 1
    )
    return data.decode(found["encoding"] or "utf-8", "replace").lstrip("\ufeff")

"""Jinja, set up the same way for the pages and for KiCad's files."""

from pathlib import Path

import jinja2


def templates_beside(module_file: str) -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(module_file).with_name("templates")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )

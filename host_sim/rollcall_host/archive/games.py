"""Finds what the archive knows of each game in the list: its module here, named GAME_games.py."""

from functools import cache
from importlib import import_module
from typing import Any, Protocol, cast

from rollcall.play import BY_KEY

from .model import Facts, Game


class Kind(Protocol):
    def facts(self, record: Any) -> Facts:
        """Of an ended record, which may have been logged with its players."""

    def listed(self, game: Game) -> tuple[str, str]:
        """Its score, and a remark, as `rollcall scores` lists them."""

    def story(self, game: Game, player: str) -> list[str]:
        """The lines that follow its title in `rollcall review --player PLAYER`."""


@cache
def kind_of(mode: str) -> Kind:
    return cast(Kind, import_module(f".{BY_KEY[mode].game}_games", __package__))

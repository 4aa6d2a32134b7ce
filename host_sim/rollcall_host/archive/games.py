"""Finds what the archive knows of each game in the list: its module here, named GAME_games.py."""

from importlib import import_module
from typing import Any, Protocol, cast

from rollcall.play import BY_KEY

from .model import Game


class Kind(Protocol):
    def columns(self, record: Any) -> tuple[int | None, ...]:
        """What the game's own table keeps of an ended record, if it has one."""

    def listed(self, game: Game) -> tuple[str, str]:
        """Its score, and a remark, as `rollcall scores` lists them."""

    def story(self, game: Game) -> list[str]:
        """The lines that follow its title in `rollcall review`."""


def kind_of(mode: str) -> Kind:
    return cast(Kind, import_module(f".{BY_KEY[mode].game}_games", __package__))

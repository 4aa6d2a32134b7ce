"""Gives a game of Cards its players' names."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.cards.record import Record
    from rollcall.play.player import Player


def seat(record: "Record", players: "Sequence[Player]") -> None:
    if len(players) == record.options.players > 1:
        record.game.called = [player.spoken for player in players]
        record.names = [player.shown for player in players]

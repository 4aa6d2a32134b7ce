"""Options, scores, winners and bests in words."""

from rollcall.cards.options import CARD_NAMES, CHOICES, Options, numbered

from . import won_by

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.cards.rules import Game


def scores(game: "Game", player: int) -> str:
    row = game.scores[player]
    cards = ["%s %s." % (CARD_NAMES[card], score or "lost") for card, score in enumerate(row)]
    return " ".join(cards + ([] if 0 in row else ["Total %d." % sum(row)]))


def winners(game: "Game", called: "Sequence[str]" = ()) -> str:
    """Who won a game of several players, or ""."""
    several = game.options.players > 1
    called = called or game.called
    return won_by([called[player] for player in game.winners() if several])


def summary(options: "Options") -> str:
    """The options that are not the default."""
    words = []
    for value, (name, values) in zip(options.values, CHOICES):
        if value != values[0]:
            counted = "1 die" if name == "dice" else value + " " + name
            words.append(counted if value.isdigit() else value)
    return ", ".join(words) or "3 dice, 4 cards"


def options_in(record: str) -> str:
    """The options that a record's text names, or ValueError."""
    return summary(Options(record[3:9]))


def listing(tally: "list[int]", bests: "list[tuple[int, int]]") -> "list[str]":
    """A mode's tally and then each best, the latest won first."""
    lines = ["Games %d, wins %d, streak %d." % tuple(tally)]
    for number, total in reversed(bests):
        lines.append("Best %d: %s." % (total, summary(numbered(number))))
    return lines

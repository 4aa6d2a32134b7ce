"""Hints, `why` and the trainer, in a game in progress."""

import re
from collections.abc import Callable

from rollcall.coach.advice import tenths
from rollcall.play import sheet as moves
from rollcall.play.session import Session
from rollcall.sheet import Game, IllegalMove
from rollcall.sheet.record import Record
from rollcall.words import coach as narration

from .. import coaching
from ..errors import UserError
from . import coach, turns

_HOW = "type trainer on, trainer off, or a limit in points from 0.1 to 99.9, as in: trainer 2"


def change_setting(session: Session, typed: str) -> str:
    typed = typed.casefold()
    if typed not in ("on", "off"):
        session.change("limit", _limit(typed))
    session.change("trainer", int(typed != "off"))
    if typed == "off":
        return "Trainer off."
    if limit := moves.trainer_limit(session):
        points = f"{limit / 10:g} point{'s' * (limit != 10)}"
        stops = f"It stops you before a move that costs more than {points}. To end that: trainer 0"
    else:
        stops = "It can also stop you before a costly move. For over 2 points, type: trainer 2"
    return f"Trainer on. Practice games will count as assisted.\n{stops}"


def _limit(typed: str) -> int:
    """In tenths of a point."""
    number = re.sub(r"^(on\s+)?(limit\s*)?|\s*points?$", "", typed)
    if number == "never":
        return 0
    found = re.fullmatch(r"([0-9]{0,2})(?:[.,]([0-9])0?)?", number)
    if not (number and found):
        raise ValueError(_HOW)
    return 10 * int(found[1] or 0) + int(found[2] or 0)


class Trainer:
    """For one game. It remembers what it last spoke of, since that is what `why` is about."""

    def __init__(self, session: Session, record: Record, say: Callable[[str], None]) -> None:
        self._session, self._record, self._say = session, record, say
        self._stopped = ""  # the moves that it has stopped in this position, the latest last
        self._remarked = False  # on the last move

    def forget(self) -> None:
        """Call when the position has changed."""
        self._stopped, self._remarked = "", False

    def move_on(self) -> None:
        """The player has turned to the dice as they are now."""
        self._remarked = False

    def stops(self, move: str) -> bool:
        """Call before a move. One that was stopped before is let through."""
        turns.check_move(self._record.game, move)
        if not self._watching():
            return False
        moves.assist(self._session, self._record)
        limit = moves.trainer_limit(self._session)
        if not limit or move in self._stopped:
            return False
        try:
            cost = coaching.advise(self._record.game).cost(move)
        except UserError:
            return False  # the remark will say that there is no coach
        if tenths(cost) <= limit:
            return False
        self._stopped, self._remarked = self._stopped + move, False
        self._say(f"Wait. {narration.warning(cost)}, on average. The move has not been made.")
        self._say("Try again with another move, or type: show me, or keep mine.")
        return True

    def remark(self) -> None:
        """Call after a move."""
        self.forget()
        if self._watching():
            try:
                self._say(coach.remark(*self._last_move()))
                self._remarked = True
            except UserError as error:
                self._say(coach.no_coach(error))

    def stopped_move(self) -> str:
        if not self._stopped:
            raise IllegalMove("the trainer has not stopped a move")
        return self._stopped[-1]

    def hint(self, _: str) -> None:
        self._help(coach.hint)

    def show(self, _: str) -> None:
        if not self._stopped:
            raise IllegalMove("the trainer has not stopped a move; type dice, sheet or hint")
        self.why("")

    def why(self, typed: str) -> None:
        move = turns.move_named(self._record.game, typed) if self._record.allows_help else ""
        if self._remarked and not move:
            before, made = self._last_move()
            self._say(f"Your last move was with {' '.join(map(str, before.dice))}.")
            self._help(lambda _: coach.why(before, made))
            self._say("For the dice that you have now, type why again.")
        else:
            self._help(lambda game: coach.why(game, move or self._stopped[-1:], to_play=True))

    def _help(self, tell: Callable[[Game], str]) -> None:
        self._remarked = False
        try:
            words = tell(self._record.game) if self._record.allows_help else ""
        except UserError as error:
            words = coach.no_coach(error)
        else:
            moves.assist(self._session, self._record)  # which refuses a first Daily
        self._say(words)

    def _watching(self) -> bool:
        return self._record.allows_help and bool(self._session.setting("trainer"))

    def _last_move(self) -> tuple[Game, str]:
        game = self._record.game
        return game.undone(), game.moves[-1]

"""Hints, `why` and the trainer, in a game in progress."""

import re
from collections.abc import Callable

from rollcall.play import sheet as moves
from rollcall.play.session import Session
from rollcall.play.trainer import Trainer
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


class Tutor:
    """Speaks for one game's coach and trainer. `why` is about whatever it last spoke of."""

    def __init__(self, session: Session, record: Record, say: Callable[[str], None]) -> None:
        self._session, self._record, self._say = session, record, say
        self._trainer = Trainer(session, record)
        self._remarked = False  # on the last move
        self._trouble = ""  # why the move in hand could not be judged
        self._asked: tuple[str, Game, str] | None = None  # the last why: when, where and which move

    def forget(self) -> None:
        """Call after an undo."""
        self._trainer.forget()
        self._asked = None
        self._remarked = False

    def move_on(self) -> None:
        """The player has turned to the dice as they are now."""
        self._remarked = False

    def stops(self, move: str) -> bool:
        """Call before a move."""
        turns.check_move(self._record.game, move)
        self._remarked, self._trouble = False, ""
        if not self._trainer.watching:
            return False
        try:
            advice = coaching.advise(self._record.game)
        except UserError as error:
            self._trouble = coach.no_coach(error)
            return False
        if stopped := self._trainer.stops(move, advice):
            warning = narration.warning(stopped.cost)
            self._say(f"Wait. {warning}, on average. The move has not been made.")
            self._say("Try again with another move, or type: show me, or keep mine.")
        return bool(stopped)

    def remark(self) -> None:
        """Call after a move."""
        if choice := self._trainer.moved():
            try:
                self._say(coach.remark(self._record.game.undone(), choice))
                self._remarked = True
            except UserError as error:
                self._say(coach.no_coach(error))
        elif self._trouble:
            self._say(self._trouble)

    def stopped_move(self) -> str:
        if not self._trainer.stopped:
            raise IllegalMove("the trainer has not stopped a move")
        return self._trainer.stopped

    def hint(self, _: str) -> None:
        self._help(coach.hint)

    def show(self, _: str) -> None:
        if not self._trainer.stopped:
            raise IllegalMove("the trainer has not stopped a move; type dice, sheet or hint")
        self.why("")

    def why(self, typed: str) -> None:
        move = turns.move_named(self._record.game, typed) if self._record.allows_help else ""
        if self._remarked and not move:
            before, made = self._record.game.undone(), self._record.game.moves[-1]
            self._say(f"Your last move was with {' '.join(map(str, before.dice))}.")
            self._help(lambda _: coach.why(before, made))
            self._asked = self._record.game.moves, before, made
            self._say("For the dice that you have now, type why again.")
        else:
            self._help(lambda game: coach.why(game, move or self._trainer.stopped, to_play=True))
            self._asked = self._record.game.moves, self._record.game, move or self._trainer.stopped

    def sums(self) -> None:
        """Of the last why, if no move has been made since."""
        game = self._record.game
        _, where, move = (
            self._asked if self._asked and self._asked[0] == game.moves else ("", game, "")
        )
        self._help(lambda _: coach.sums(where, move))

    def _help(self, tell: Callable[[Game], str]) -> None:
        self._remarked = False
        try:
            words = tell(self._record.game) if self._record.allows_help else ""
        except UserError as error:
            words = coach.no_coach(error)
        else:
            moves.assist(self._session, self._record)  # which refuses a first Daily
        self._say(words)

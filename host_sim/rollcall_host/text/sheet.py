"""The sheet game as plain lines."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rollcall import calendar
from rollcall.play import sheet as moves
from rollcall.play.session import Session, Verdict
from rollcall.play.sheet_standings import ledger_of
from rollcall.play.sheet_starting import (
    OPEN,
    PASSED,
    PLAYED,
    daily_standing,
    forget_later_dates,
    played_daily,
    start_daily,
    start_practice,
)
from rollcall.sheet import LINES, IllegalMove
from rollcall.sheet.lines import NAMES, UPPER_LINES, all_points
from rollcall.sheet.record import DAILY, PRACTICE, Record
from rollcall.sheet.table import practice_table
from rollcall.words import sentence
from rollcall.words import sheet as narration
from rollcall.words import sheet_guide as guide
from rollcall.words.standings import standing

from ..errors import UserError
from ..line_names import line_to_fill
from . import coach
from .conversation import OTHER_GAMES, Conversation, Terminal
from .holds import dice_to_hold

HELP = f"""\
hold 1 3: hold exactly the dice in those positions, 1 to 5 from the left
hold fives, hold faces 1 2 3 4: hold exactly the dice that show those faces
hold none: release them all
roll: roll the dice that are not held
score threes: fill a line
dice: say the dice again
sheet: read the sheet, with what each open line would pay
undo: take back a move, in Practice
hint: ask the coach, in Practice
trainer on, trainer off: hear what each Practice move cost
review: the coach's review of the last game that ended
new: discard this Practice game and start another; new 042517 plays that code
give up: end a Daily unfinished
rules, tips: read about the game
quit: stop; the game is saved
{OTHER_GAMES}"""

_SHORT_FORMS = {
    "h": "hold",
    "keep": "hold",
    "r": "roll",
    "reroll": "roll",
    "s": "score",
    "d": "dice",
    "?": "help",
    "q": "quit",
    "exit": "quit",
    "giveup": "give",
}


class TextPlay(Conversation):
    def __init__(self, session: Session, terminal: Terminal) -> None:
        super().__init__(session, terminal)
        self._verdict: Verdict | None = None
        self._commands: dict[str, Callable[[str], None]] = {
            "hold": self._hold,
            "roll": self._roll,
            "score": self._score,
            "dice": lambda _: self._say(narration.position(self._record.game)),
            "sheet": lambda _: self._sheet(),
            "undo": self._undo,
            "hint": lambda _: self._say(coach.hint(session, self._record)),
            "trainer": self._trainer,
            "review": lambda _: self._say(coach.review_latest(session)),
            "new": self._new,
            "give": self._give_up,
            "wrong": self._wrong_date,
            "rules": lambda _: self._read_out(guide.RULES),
            "tips": lambda _: self._read_out(guide.TIPS),
            "help": lambda _: self._say(HELP),
            "quit": self._quit,
        }

    def play(self, mode: str | None) -> None:
        """Play one game. With no mode: an unplayed Daily, or else Practice."""
        try:
            record = self._resume(mode)
            self._tell_problem()
            record = record or self._start(mode)
            if not record:
                return
            self._begin(record)
            self._say("Type help for the commands.")
            while not self._record.ended:
                self._obey(self._read())
                self._tell_problem()
        except EOFError:
            if record and not self._session.saved(record.mode, record.date):
                self._say("No move was made, so the replay is not kept.")
            else:
                self._say_goodbye()
            return
        self._finish()

    def _start(self, mode: str | None) -> Record | None:
        session = self._session
        today = session.today()
        if mode == PRACTICE or not (mode or today and daily_standing(session, today) == OPEN):
            return start_practice(session)
        if not today:
            raise UserError("this computer's date is not believable; give one with --date")
        stands = daily_standing(session, today)
        if stands == PLAYED and not self._wants_replay(today):
            return None
        logged = session.store.last
        record = start_daily(session, today, stands)
        if session.store.last != logged:
            self._say("The replay that you left unfinished is in the history, as given up.")
        return record

    def _wants_replay(self, date: "calendar.Date") -> bool:
        """Tell the date's result. A script is not asked: its first move begins the replay."""
        self._say(f"You have played the Daily of {calendar.spoken(date)}.")
        played = played_daily(self._session, date)
        if played:
            self._say(" ".join([f"You scored {played.game.total}.", *standing(played, None)]))
        while self._attended:
            others = "review, or quit" if played else "or quit"
            self._say(f"Type replay to play it again, which won't count; {others}.")
            try:
                word = self._read().strip().casefold()
            except EOFError:
                return False
            if _SHORT_FORMS.get(word, word) in ("quit", "replay"):
                return word == "replay"
            if word == "review" and played:
                self._say(coach.review(played))
        return True

    def _begin(self, record: Record) -> None:
        self._record = record
        if later := self._later_date():
            self._say(f"You have played a later Daily, {later}, so this one is a replay.")
            self._say("If that date was set by mistake, type: wrong date")
        self._say(narration.title(record))
        game = record.game
        self._say(
            narration.position(game) if game.moves or game.holds else narration.new_round(game)
        )

    def _obey(self, line: str) -> None:
        found = re.match(r"\W*?([^\W\d]+|\?|)\s*(.*)", line.strip().casefold(), re.DOTALL)
        word, rest = found.groups() if found else ("", "")
        command = self._commands.get(_SHORT_FORMS.get(word, word))
        try:
            if command:
                command(rest)
            elif line.strip():
                self._say(f"There is no command {line.strip()[:40]!r}. Type help for the list.")
        except ValueError as refusal:  # IllegalMove is one
            self._say(sentence(refusal))

    def _hold(self, rest: str) -> None:
        game = self._record.game
        if not game.rolls_left:
            raise IllegalMove("no rolls left; score a line, as in: score chance")
        wanted = dice_to_hold(rest, game)
        for die in range(5):
            if game.held[die] != (die in wanted):
                moves.toggle(self._session, self._record, die)
        self._session.catch_up()
        self._say(narration.holding(game))

    def _roll(self, rest: str) -> None:
        if rest not in ("", "again", "dice"):
            raise ValueError(
                "roll takes no positions; first hold the dice to keep, as in: hold 1 3"
            )
        if reason := self._record.game.why_no_roll():
            raise IllegalMove(f"can't roll: {reason}")
        with self._trained():
            moves.roll(self._session, self._record)
        self._say(narration.rolled(self._record.game))

    def _score(self, rest: str) -> None:
        if not rest:
            raise ValueError("name a line, as in: score threes. Type sheet to see them all")
        line = line_to_fill(rest, self._record.game.sheet)
        with self._trained():
            scored = moves.score(self._session, self._record, line)
        self._verdict, game = scored.verdict, self._record.game
        self._say(narration.scored(scored))
        if not game.over:
            self._say(f"Total {game.total}.\n{narration.new_round(game)}")

    def _undo(self, _: str) -> None:
        moves.undo(self._session, self._record)
        self._say("Undone. " + narration.position(self._record.game))

    @contextmanager
    def _trained(self) -> Iterator[None]:
        """Around a move: gives the trainer's remark on it, if the trainer is on."""
        record = self._record
        training = record.mode == PRACTICE and self._session.setting("trainer")
        if training:
            moves.assist(self._session, record)
        yield
        if training:
            self._say(coach.remark(record))

    def _trainer(self, rest: str) -> None:
        if rest not in ("on", "off"):
            raise ValueError("type trainer on, or trainer off")
        self._session.change("trainer", int(rest == "on"))
        self._say(f"Trainer {rest}." + " Practice games will count as assisted." * (rest == "on"))

    def _sheet(self) -> None:
        game = self._record.game
        pays = all_points(game.dice)
        for line in range(len(LINES)):
            if line == UPPER_LINES:
                self._say(narration.bonus_progress(game))
            held = game.sheet[line]
            state = f"open, would score {pays[line]}" if held is None else held
            self._say(f"{NAMES[line]}: {state}.")
        if game.extras:
            self._say(f"Extras: {game.extras}.")
        self._say(f"Total: {game.total}.")

    def _new(self, code: str) -> None:
        if self._record.mode == DAILY:
            raise IllegalMove("a Daily can't be restarted; finish it, or type: give up")
        if code:
            practice_table(code)  # a wrong code is refused before anything is asked
        if not self._record.game.moves or self._confirmed("This game will be lost."):
            self._begin(start_practice(self._session, code))

    def _give_up(self, _: str) -> None:
        if self._record.mode != DAILY:
            raise IllegalMove("only a Daily can be given up; type new for another game")
        if self._confirmed("This uses up the date, and the game won't count."):
            moves.give_up(self._session, self._record)

    def _later_date(self) -> str:
        """The date played, if that is all that makes this Daily a replay."""
        date = self._record.table.date
        if not date or daily_standing(self._session, date) != PASSED:
            return ""
        return calendar.spoken(calendar.from_day_number(ledger_of(self._session).latest))

    def _wrong_date(self, _: str) -> None:
        date, later = self._record.table.date, self._later_date()
        if not (date and later):
            raise IllegalMove("no later Daily keeps this game from counting")
        today = calendar.spoken(date)
        if self._confirmed(f"If today is {today}, {later} and its streak will be forgotten."):
            forget_later_dates(self._session, date, self._record)
            self._say(narration.title(self._record))

    def _finish(self) -> None:
        self._say(coach.review(self._record))
        self._say(" ".join(standing(self._record, self._verdict)))
        self._say(narration.ending(self._record.game))

"""The sheet game as plain lines."""

import re
from contextlib import suppress

from rollcall import calendar
from rollcall.coach.grading import graded
from rollcall.history.text import count
from rollcall.play import sheet as moves
from rollcall.play.room import sheet_length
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
from rollcall.sheet import IllegalMove
from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.sheet.lines import RULE_KEYS
from rollcall.sheet.record import DAILY, PRACTICE, Record
from rollcall.sheet.table import practice_table
from rollcall.words import sheet as narration
from rollcall.words import verdict as judging
from rollcall.words.standings import standing

from ..clock import NO_DATE
from ..errors import UserError
from . import coach, retries, sharing, trainer, turns
from .conversation import SHARED_HELP, Conversation
from .terminal import Command, Terminal, rules_and_rest, split

HELP = f"""\
{turns.HELP}
sheet: read the sheet, with what each open line would pay
total, bonus: the score so far; what the bonus still takes
undo: take back a move, in Practice or a replay
hint: ask the coach, in Practice or a replay. "Large run 56%" is the chance of scoring it this round
sums: after why, how the cost divides between this round, the bonus and later rounds
why, why hold 1 2, why score chance: the coach's reasons; how that move compares with the best
trainer on, trainer off: hear what each move cost, in points off your average final score
trainer 2: also be stopped before a move that costs over 2 points; trainer 0 never stops you
try again, show me, keep mine: your choices when the trainer stops you
new: discard this Practice game and start another; new 042517 plays that code
new yatzy, new joker, new rollcall: the same, under those rules
give up: end a Daily unfinished
rules, tips: read about the game
scores: your bests and averages
{SHARED_HELP}"""
_BRIEF_HELP = f"""\
{turns.BRIEF_HELP}
hint, undo: in Practice or a replay. quit: stop; the game is saved"""

_PLAYED_BRIEF = """\
review, retry, share: the coach on this game; try its costly moves again; its result, to paste
mode practice: play on. quit: stop"""
_PLAYED_HELP = f"""\
replay: when a Daily that you have played is opened, play it again; it won't count
sheet, total, bonus: look back at the game
scores: your bests and averages
{SHARED_HELP}"""

_SHORT_FORMS = turns.SHORT_FORMS | {"giveup": "give", "again": "try"}


class TextPlay(Conversation):
    def __init__(self, session: Session, terminal: Terminal, started: bool = False) -> None:
        super().__init__(session, terminal, started)
        self._verdict: Verdict | None = None
        self._playing = False
        self._reading = turns.reading(lambda: self._record.game, self._say) | {"sheet": self._sheet}
        self._commands: dict[str, Command] = self._reading | {
            "hold": self._hold,
            "roll": self._roll,
            "score": self._score,
            "dice": lambda _: self._say(narration.position(self._record.game)),
            "what": lambda _: self._say(narration.what_scores(self._record.game)),
            "sums": lambda _: self._tutor.sums(),
            "undo": self._undo,
            "hint": lambda rest: self._tutor.hint(rest),
            "why": lambda rest: self._tutor.why(rest),
            "show": lambda rest: self._tutor.show(rest),
            "try": self._try_again,
            "trainer": lambda rest: self._say(trainer.change_setting(session, rest)),
            "new": self._new,
            "give": self._give_up,
            "wrong": self._wrong_date,
            "help": lambda rest: self._help(_BRIEF_HELP, HELP, rest),
        }

    def play(self, mode: str | None) -> None:
        """Play one game. With no mode: an unplayed Daily, or else Practice."""
        self._say_who()
        try:
            record = self._resume(mode)
            self._tell_problem()
            record = record or self._start(mode)
            if not record:
                return
            self._tell_if_not_todays(record)
            self._begin(record)
            self._say("Type help for the commands.")
            while not self._record.ended:
                line = turns.with_verb(self._read(), self._record.game)
                self._dispatch(line, self._commands, _SHORT_FORMS)
                self._tell_problem()
        except EOFError:
            if record and record.date and record.text().endswith("r-"):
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
            raise UserError(NO_DATE)
        stands = daily_standing(session, today)
        if stands == PLAYED and not self._wants_replay(today):
            return None
        logged = session.store.last
        record = start_daily(session, today, stands)
        if session.store.last != logged:
            self._say("To make room, an old unfinished replay is now in the history, as given up.")
        return record

    def _tell_if_not_todays(self, record: Record) -> None:
        today = self._session.today()
        if record.date and today and record.date != today and not record.replay:
            self._say(
                "This is not today's Daily. For that, first finish this one, or type: give up"
            )

    def _wants_replay(self, date: "calendar.Date") -> bool:
        """Tell the date's result. A script is not asked: its first move begins the replay."""
        self._say(f"You have played the Daily of {calendar.spoken(date)}.")
        played = played_daily(self._session, date)
        if played:
            self._say(" ".join([f"You scored {played.game.total}.", *standing(played, None)]))
        commands = self._after_game(played)
        try:
            while self._attended:
                others = "review, retry, share" if played else "scores"
                self._say(
                    f"Type replay to play it again, which won't count; {others}, help or quit."
                )
                line = self._read()
                if split(line)[0] == "replay":
                    break
                self._dispatch(line, commands, _SHORT_FORMS)
        except EOFError:
            return False
        return True

    def _not_playing(self, _: str) -> None:
        raise IllegalMove("this game is over; for another, type: mode practice")

    def _after_game(self, record: Record | None) -> dict[str, Command]:
        """The commands once a game has ended. With no name, `review` and the like mean it."""
        self._playing = False
        commands: dict[str, Command] = dict.fromkeys(self._commands, self._not_playing)
        commands["help"] = lambda rest: self._help(_PLAYED_BRIEF, _PLAYED_HELP, rest)
        if not record:
            return commands
        self._record = ended = record

        def review(name: str) -> None:
            self._review(name) if name else self._say(coach.review(ended))

        def retry(name: str) -> None:
            self._retry(name) if name else retries.retry(ended, self._terminal)

        def share(name: str) -> None:
            self._share(name) if name else self._say(sharing.reviewed(self._session, ended))

        return commands | self._reading | {"review": review, "retry": retry, "share": share}

    def _after_retry(self) -> None:
        if self._playing:
            self._tutor.move_on()
            self._say("Back to your game. " + narration.position(self._record.game))

    def _begin(self, record: Record) -> None:
        self._record, self._mode = record, record.mode
        self._playing = True
        self._tutor = trainer.Tutor(self._session, record, self._say)
        if later := self._later_date():
            self._say(f"You have played a later Daily, {later}, so this one is a replay.")
            self._say("If that date was set by mistake, type: wrong date")
            self._say("Do that first, since a hint, an undo or the trainer keeps it a replay.")
        self._warn_of_loss(sheet_length(record.game.rules.key))
        self._say(narration.title(record))
        game = record.game
        self._say(
            narration.position(game) if game.moves or game.holds else narration.new_round(game)
        )

    def _hold(self, rest: str) -> None:
        if rest.casefold().rstrip(".") == "mine":  # `keep` is short for `hold`
            self._move(self._tutor.stopped_move())
        else:
            self._say(turns.hold(self._session, self._record, rest))
            self._tutor.move_on()

    def _roll(self, rest: str) -> None:
        turns.check_roll(self._record.game, rest)
        self._move(ROLL_MOVES[self._record.game.holds])

    def _score(self, rest: str) -> None:
        self._move(SCORE_MOVES[turns.line_named(self._record.game, rest)])

    def _move(self, move: str) -> None:
        if self._tutor.stops(move):
            return
        game = self._record.game
        if move in ROLL_MOVES:
            if game.holds != ROLL_MOVES.index(move):  # others were held after it was stopped
                game.holds = ROLL_MOVES.index(move)
                self._say(narration.holding(game))
            moves.roll(self._session, self._record)
            self._tutor.remark()
            self._say(narration.rolled(game))
            return
        scored = moves.score(self._session, self._record, SCORE_MOVES.index(move))
        self._verdict = scored.verdict
        self._tutor.remark()
        self._say(narration.scored(scored))
        if not game.over:
            self._say(f"Total {game.total}.\n{narration.new_round(game)}")

    def _try_again(self, _: str) -> None:
        self._tutor.stopped_move()
        self._say(narration.position(self._record.game))

    def _undo(self, _: str) -> None:
        moves.undo(self._session, self._record)
        self._tutor.forget()
        self._say("Undone. " + narration.position(self._record.game))

    def _sheet(self, _: str) -> None:
        game = self._record.game
        self._say(turns.sheet(game, None if self._record.ended else game.pays()))

    def _new(self, rest: str) -> None:
        if self._record.mode == DAILY:
            raise IllegalMove("a Daily can't be restarted; finish it, or type: give up")
        rules, code = rules_and_rest(re.sub(r"^([0-9]+)\s+(.*)", r"\2 \1", rest))
        if code[:1].isalpha():
            raise ValueError(f"the rules are {', '.join(RULE_KEYS)}, and a code is 6 digits")
        if code:
            practice_table(code)  # a wrong code is refused before anything is asked
        if not self._record.game.moves or self._confirmed("This game will be lost."):
            self._begin(start_practice(self._session, code, rules or self._record.game.rules.key))

    def _give_up(self, _: str) -> None:
        if self._record.mode != DAILY:
            raise IllegalMove("only a Daily can be given up; type new for another game")
        if self._confirmed("This uses up the date, and the game won't count."):
            moves.give_up(self._session, self._record)

    @property
    def _is_past(self) -> bool:
        return self._record.date != (self._session.today() or self._record.date)

    def _later_date(self) -> str:
        """The date played, if that is all that makes this Daily a replay."""
        date = self._record.table.date
        if not date or self._is_past or daily_standing(self._session, date) != PASSED:
            return ""
        return calendar.spoken(calendar.from_day_number(ledger_of(self._session).latest))

    def _helped_before_a_later_date(self, date: "calendar.Date") -> bool:
        day = calendar.day_number(date)
        return self._session.get("helped") == str(day) and day < ledger_of(self._session).latest

    def _wrong_date(self, _: str) -> None:
        date, later = self._record.table.date, self._later_date()
        if date and not (later or self._is_past) and self._helped_before_a_later_date(date):
            raise IllegalMove(
                "you have had help with these dice, so they can't count; "
                "type wrong date in the next Daily"
            )
        if not (date and later):
            raise IllegalMove("no later Daily keeps this game from counting")
        today = calendar.spoken(date)
        if self._confirmed(f"If today is {today}, {later} and its streak will be forgotten."):
            forget_later_dates(self._session, date, self._record)
            self._say(narration.title(self._record))

    def _finish(self) -> None:
        record = self._record
        words, review = coach.review_if_ready(self._session, record)
        self._say("To share:\n" + sharing.lines(self._session, record, review))
        self._say(words)
        self._say_whose_result()
        found = graded(review) if review else None
        if found and not record.given_up:
            self._say(f"{judging.in_brief(found)} {judging.match(found)}.")
        self._say(" ".join(standing(record, self._verdict)))
        self._say(narration.ending(record.game))
        if self._attended and found and found.turns:
            self._offer_retry(count(len(found.turns), "costly move"))

    def _offer_retry(self, costly: str) -> None:
        """Only to a person: a script's game ends with its final score."""
        commands = self._after_game(self._record)
        self._say(f"Type retry for your {costly}, or press Enter to stop.")
        with suppress(EOFError):
            while (line := self._read()).strip():
                self._dispatch(line, commands, _SHORT_FORMS)
                self._say("Type retry, review or share, or press Enter to stop.")

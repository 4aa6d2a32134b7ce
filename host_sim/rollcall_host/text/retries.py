"""Another try at each costly move of a game that has ended. Nothing here is saved."""

from rollcall.coach.retry import FIRST_TRY, SHOWN, SKIPPED, Retry
from rollcall.history.text import count
from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.sheet.record import Record
from rollcall.words import coach as coach_narration
from rollcall.words import sentence
from rollcall.words import sheet as narration

from .. import coaching
from . import coach, turns
from .terminal import Command, Terminal, in_ascii, split

HELP = """\
score threes: try that line
hold 1 3, and then roll: try holding those dice; hold fives and hold none work too
show: give the answer and its reason, and go on
skip: go on without the answer
stop: end the retry
what, dice, sheet, total, bonus, rules, tips: as in a game
A move passes if it is within 0.2 points of the best. Nothing here changes a game or a score."""
_SHORT_FORMS = turns.SHORT_FORMS | {"?": "help", "q": "quit", "exit": "quit", "next": "skip"}


class _Stop(Exception):
    """The player has had enough."""


def retry(record: Record, terminal: Terminal) -> None:
    """Raises EOFError, after the count, if the player quits."""
    course, say = coaching.retry(record), terminal.say
    say(f"Retry: {narration.title(record)} Score {record.game.total}.")
    if course.over:
        say("No move lost more than 0.2 points, so there is nothing to retry.")
        return
    many = len(course.turns)
    say(f"{count(many, 'move')} to retry{', the costliest first' * (many > 1)}.")
    say("Score a line, or hold dice and roll, as in a game. Or type show, skip, stop or help.")
    try:
        while not course.over:
            say(f"Position {course.number} of {many}.")
            _Position(course, terminal).ask()
    except _Stop:
        pass
    finally:
        say(_tally(course))


def _tally(course: Retry) -> str:
    right, many = course.right, len(course.turns)
    first = f", {course.count(FIRST_TRY) or 'none'} at the first try" * bool(right)
    rest = {"shown": course.count(SHOWN), "skipped": course.count(SKIPPED), "left": course.left}
    others = ", ".join(f"{number} {what}" for what, number in rest.items() if number)
    return f"Retry over. You got {right} of {many} right{first}." + f" {others}." * bool(others)


class _Position:
    """The conversation about a retry's position in hand."""

    def __init__(self, course: Retry, terminal: Terminal) -> None:
        self._course = course
        self._game = game = course.position.game
        self._read, self._say = terminal.read, terminal.say
        self._advice = coaching.advise(game)
        self._commands: dict[str, Command] = turns.reading(lambda: game, self._say) | {
            "sheet": lambda _: self._say(turns.sheet(game, game.pays())),
            "dice": lambda _: self._say(narration.position(game)),
            "what": lambda _: self._say(narration.what_scores(game)),
            "hold": self._hold,
            "roll": self._roll,
            "score": lambda rest: self._try(SCORE_MOVES[turns.line_named(game, rest)]),
            "show": self._show,
            "why": self._why,
            "hint": self._no_hint,
            "skip": self._skip,
            "stop": self._stop,
            "quit": self._quit,
            "help": lambda _: self._say(HELP),
        }

    def ask(self) -> None:
        """Until the retry has gone on from this position."""
        game, played = self._game, self._advice.judge(self._course.played)
        self._say(narration.position(game))
        for line in turns.open_lines(game):
            self._say(line)
        move = coach_narration.move_words(game.dice, played.move, coach.HOLD, game)
        self._say(f"You chose to {move}, which cost {coach_narration.amount(played.cost)} points.")
        self._say("What is better?")
        number = self._course.number
        while self._course.number == number:
            line = self._read()
            word, rest = split(turns.with_verb(line, game))
            try:
                if command := self._commands.get(_SHORT_FORMS.get(word, word)):
                    command(rest)
                elif line.strip():
                    self._say("This is a retry. Type a move, or show, skip, stop or help.")
            except ValueError as refusal:
                self._say(in_ascii(sentence(refusal)))

    def _hold(self, typed: str) -> None:
        self._game.hold(*turns.to_hold(self._game, typed))
        self._say(narration.holding(self._game) + " Type roll to try that.")

    def _roll(self, typed: str) -> None:
        turns.check_roll(self._game, typed)
        self._try(ROLL_MOVES[self._game.holds])

    def _try(self, move: str) -> None:
        turns.check_move(self._game, move)
        cost = self._advice.cost(move)
        if not self._course.attempt(move, cost):
            self._say(f"{coach_narration.warning(cost)}. Try again, or type show or skip.")
            return
        self._say(coach_narration.praise(cost) + ".")
        best, _, reasons = coach.why(self._game, self._course.played).partition("\n")
        self._say(reasons if move == self._advice.best.move else f"{best}\n{reasons}")
        self._course.next()

    def _show(self, _: str) -> None:
        self._say(coach.why(self._game, self._course.missed or self._course.played))
        self._course.show()
        self._course.next()

    def _why(self, typed: str) -> None:
        """Before any try, it is likely meant for the last position, and must not spoil this one."""
        self._show(typed) if self._course.missed else self._no_hint(typed)

    def _no_hint(self, _: str) -> None:
        self._say("That would give this answer away. To see it, type: show")

    def _skip(self, _: str) -> None:
        self._course.next()

    def _stop(self, _: str) -> None:
        raise _Stop

    def _quit(self, _: str) -> None:
        raise EOFError

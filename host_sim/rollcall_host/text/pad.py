"""The scorepad as plain lines."""

from rollcall.play import together as playing
from rollcall.sheet import IllegalMove
from rollcall.together import Together

from . import pad_typed
from .pad_entries import Entries
from .terminal import Command
from .together import BRIEF_HELP, PlayTogether

_HELP = """\
dice 2 2 5 5 5, or just 22555: enter the dice, and hear what each open line pays
score fives: fill a line with those dice
score 3 fours: with no dice, how many show that face
score large run: with no dice, a line that always pays the same
zero ones: with no dice, a 0. Always enter five alike as dice, for any extra 100
turns: list every entry so far; turns Ann is that player's
correct Ann 3: enter that player's round 3 again, and keep all the later turns"""
_BRIEF_HELP = """\
22555: enter the dice, and hear what each open line pays
score fives, or just fives: fill a line with those dice"""


class TextPlay(PlayTogether):
    _NOT_IN_THE_RULES = (*PlayTogether._NOT_IN_THE_RULES, "A round")

    def _play_through(self, record: Together) -> bool:
        self._entries = Entries(self._session, record, self._names, self._say)
        if ended := super()._play_through(record):
            playing.log(self._session, record)
        return ended

    def _converse(self) -> None:
        """A person can correct the last entry. A script is not asked."""
        try:
            while self._attended or not self._record.ended:
                if self._at_end:
                    self._say("That ends the game. Press Enter to log it, or type undo or correct.")
                line = self._read()
                if self._at_end and not line.strip():
                    return
                self._obey(line)
        except EOFError:
            if self._entries.mistake:
                self._say("The correction was not finished, so that turn is as it was.")
            if self._entries.dice and not self._record.ended:
                self._say("The dice just entered were not scored, and are not kept.")
            raise

    @property
    def _at_end(self) -> bool:
        return self._record.ended and not self._entries.mistake

    def _with_verb(self, line: str) -> str:
        line = super()._with_verb(line)
        return "dice " + line if line.strip()[:1].isdigit() and not self._at_end else line

    def _own_help(self) -> tuple[str, str]:
        return f"{_BRIEF_HELP}\n{BRIEF_HELP}", _HELP

    def _own_commands(self) -> dict[str, Command]:
        return {
            "dice": self._entries.enter,
            "what": lambda _: self._entries.tell_what_scores(),
            "score": lambda rest: self._fill(pad_typed.scoring, rest),
            "zero": lambda rest: self._fill(pad_typed.zeroing, rest),
            "turns": lambda name: self._entries.list_turns(self._seat(name) if name else None),
            "correct": self._correct,
            "hold": self._real_dice,
            "roll": self._real_dice,
        }

    def _real_dice(self, _: str) -> None:
        raise IllegalMove("roll real dice, and enter the last five faces, as in: dice 2 2 5 5 5")

    def _position(self) -> str:
        return self._entries.prompt()

    def _needed(self) -> str:
        return "" if self._entries.mistake else super()._needed()

    def _dice(self) -> tuple[int, ...]:
        return self._entries.dice

    def _fill(self, read: pad_typed.Reader, rest: str) -> None:
        seat = self._record.seat
        self._scored(seat, self._entries.fill(read, rest))

    def _correct(self, rest: str) -> None:
        name, round = pad_typed.turn_named(rest)
        if not name and len(self._names) > 1:
            raise ValueError(f"say whose round, as in: correct {self._names[0]} {round}")
        self._entries.correct(self._seat(name), round)

    def _take_back(self) -> str:
        return self._entries.take_back() or super()._take_back()

"""Pass and play as plain lines, with any rivals."""

from rollcall.play import sheet as moves
from rollcall.play import together as playing
from rollcall.sheet.record import Record
from rollcall.together.turns import alone
from rollcall.words import sheet as narration

from . import coach, retries, rivals, turns
from .terminal import Command
from .together import BRIEF_HELP, PlayTogether


class TextPlay(PlayTogether):
    def _own_help(self) -> tuple[str, str]:
        brief, full = f"{turns.BRIEF_HELP}\n{BRIEF_HELP}", turns.HELP
        if not self._record.rivals:
            return brief, full
        return f"{brief}\n{rivals.HELP.splitlines()[0]}", f"{full}\n{rivals.HELP}"

    def _own_commands(self) -> dict[str, Command]:
        return self._after_the_game() | {
            "hold": self._hold,
            "roll": self._roll,
            "score": self._score,
            "dice": lambda _: self._say(self._position()),
            "what": lambda _: self._say(narration.what_scores(self._record.game)),
        }

    def _after_the_game(self) -> dict[str, Command]:
        record, say = self._record, self._say
        commands: dict[str, Command] = {"why": lambda _: say(rivals.why(record, self._names))}
        if record.ended:
            commands["review"] = lambda name: say(coach.review(self._own(name), name))
            commands["retry"] = lambda name: retries.retry(self._own(name), self._terminal)
        return commands if record.rivals else {}

    def _own(self, name: str) -> Record:
        return alone(self._record, self._seat(name) if name else 0)

    def _position(self) -> str:
        game, whose = self._record.game, f"{self._names[self._record.seat]}'s turn."
        fresh = not game.holds and (not game.moves or game.moves[-1].isupper())
        return f"{whose} {narration.new_round(game) if fresh else narration.position(game)}"

    def _dice(self) -> tuple[int, ...]:
        return self._record.game.dice

    def _hold(self, rest: str) -> None:
        self._say(turns.hold(self._session, self._record, rest))

    def _roll(self, rest: str) -> None:
        turns.check_roll(self._record.game, rest)
        moves.roll(self._session, self._record)
        self._say(narration.rolled(self._record.game))

    def _score(self, rest: str) -> None:
        record, seat = self._record, self._record.seat
        line = turns.line_named(record.game, rest)
        self._scored(seat, playing.score(self._session, record, line))

    def _go_on(self) -> None:
        for line in rivals.take_turns(self._session, self._record, self._names):
            self._say(line)
        super()._go_on()

    def _tell_result(self) -> None:
        super()._tell_result()
        if self._record.rivals:
            for line in rivals.verdicts(self._record, self._names):
                self._say(line)

    def _tell_places(self) -> None:
        super()._tell_places()
        if self._record.rivals:
            self._say("Type review or retry for your own moves, or why for the rivals' last.")

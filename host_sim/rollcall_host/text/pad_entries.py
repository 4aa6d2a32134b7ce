"""A turn that is being entered on the scorepad, or an earlier one that is being corrected."""

from collections.abc import Callable, Sequence

from rollcall.play import together as playing
from rollcall.play.session import Session
from rollcall.play.sheet import Scored
from rollcall.sheet import Game
from rollcall.sheet.lines import UPPER_LINES
from rollcall.together import Together, pad
from rollcall.together.turns import PastTurn
from rollcall.words import capital
from rollcall.words import sheet as narration
from rollcall.words.together import corrected, entered

from . import pad_typed


class Entries:
    """While a turn is being corrected, `dice`, `score` and `zero` are about that turn."""

    def __init__(
        self, session: Session, record: Together, names: Sequence[str], say: Callable[[str], None]
    ) -> None:
        self._session, self._record, self._names, self._say = session, record, names, say
        self.dice: pad_typed.Dice = ()  # entered for the next turn, and not yet scored
        self.mistake: PastTurn | None = None  # the turn that is being corrected
        self._new_dice: pad_typed.Dice = ()  # entered for that

    def prompt(self) -> str:
        if turn := self.mistake:
            was = self._told(turn)
            return f"Correcting {was} Enter its dice or its line again, or type undo to leave it."
        game, name = self._record.game, self._names[self._record.seat]
        ask = "Type score and a line." if self.dice else "Enter the dice."
        has = f"Dice {_spaced(self.dice)}. " * bool(self.dice)
        return f"{name}'s turn. Round {game.round + 1}. Total {game.total}. {has}{ask}"

    def enter(self, typed: str) -> None:
        if typed and self.mistake:
            self._new_dice = pad_typed.faces(typed)
        elif typed:
            self.dice = pad_typed.faces(typed)
        game, dice = self._in_hand()
        if not dice:
            self._say(self.prompt())
            return
        game.dice = dice
        pays, names, lines = game.pays(), game.rules.names, game.choices()
        seat = (self.mistake or self._record).seat
        self._say(f"{self._names[seat]} has {_spaced(dice)}.")
        for words in narration.paying(game):
            self._say(words)
        for part in (range(UPPER_LINES), range(UPPER_LINES, len(names))):
            if zeros := [names[line] for line in lines if line in part and not pays[line]]:
                self._say(narration.filling(", ".join(zeros), 0) + ".")
        if words := narration.five_alike(game):
            self._say(words)
        self._say("Type score and a line.")

    def tell_what_scores(self) -> None:
        game, dice = self._in_hand()
        game.dice = dice
        self._say(narration.what_scores(game) if dice else self.prompt())

    def fill(self, read: pad_typed.Reader, typed: str) -> Scored | None:
        """Returns the facts of a new turn. A correction has none, and is told here."""
        record, (game, dice) = self._record, self._in_hand()
        if not self.mistake:
            scored = playing.enter(self._session, record, *read(game, dice, typed))
            self.dice = ()
            return scored
        try:
            entry, line = read(game, dice, typed)
        except pad_typed.Disagreement:
            if self._new_dice:
                raise
            entry, line = read(game, (), typed)  # it is the old dice that were wrong
        turn = playing.correct(self._session, record, self.mistake.number, entry, line)
        self.mistake, self._new_dice = None, ()
        self._say(corrected(record, turn, self._names))
        return None

    def take_back(self) -> str:
        """Drop the latest thing that is not yet scored, and say what. "" if there is none."""
        if self.mistake and not self._new_dice:
            self.mistake = None
            return "That turn is left as it was."
        if self.mistake:
            self._new_dice = ()
        elif self.dice:
            self.dice = ()
        else:
            return ""
        return "The dice are cleared."

    def list_turns(self, seat: int | None) -> None:
        turns = [PastTurn(self._record, number) for number in range(self._record.turns)]
        told = [self._told(turn) for turn in turns if seat in (None, turn.seat)]
        self._say("\n".join(map(capital, told)) or "No turn has been entered.")

    def correct(self, seat: int, round: int) -> None:
        """`round` counts from 1."""
        if not 1 <= round <= self._record.games[seat].round:
            raise ValueError(f"{self._names[seat]} has no entry for round {round}")
        self.mistake = PastTurn(self._record, (round - 1) * len(self._names) + seat)
        self._new_dice = ()
        self._say(self.prompt())

    def _in_hand(self) -> tuple[Game, pad_typed.Dice]:
        """A copy of the game that is being entered for, and any dice that it has."""
        record, turn = self._record, self.mistake
        if turn:
            dice = self._new_dice or pad.faces_at(record, turn.number)
            return pad.before(record, turn.number), dice
        return pad.before(record, record.turns), self.dice

    def _told(self, turn: PastTurn) -> str:
        faces = pad.faces_at(self._record, turn.number)
        dice = f", with {_spaced(faces)}" * bool(faces)
        return f"round {turn.round + 1}: {entered(turn, self._names)}{dice}."


def _spaced(dice: pad_typed.Dice) -> str:
    return " ".join(map(str, dice))

"""A sheet game for several players, who take whole turns in order. docs/together.md has more.

T1PS3042517-3bA0MG.5
^^ together, format 1
  ^ P for pass and play, S for the scorepad
   ^^ the rules' mark, and how many play
     ^^^^^^ in pass and play, the code that gives each player a table
            ^^^^^^^^ the turns as they came: a sheet game's moves, or what pad.py writes
"""

from rollcall.errors import IllegalMove
from rollcall.sheet.game import Game
from rollcall.sheet.table import DiceTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.sheet.lines import Rules

PARTY, PAD = "party", "pad"
MOST_SEATS = 6

_FIRST_SEED = 200_000_000  # above those of every date and every Practice code


class Together:
    """It has all that AnyRecord asks. Each move is made whole, or raises and changes nothing."""

    date = None
    assisted = given_up = replay = False

    def __init__(self, mode: str, rules: "str | Rules", seats: int, code: str = "") -> None:
        fewest = 1 if mode == PAD else 2
        if not fewest <= seats <= MOST_SEATS:
            name = "the scorepad" if mode == PAD else "pass and play"
            raise IllegalMove("%s takes %d to %d players" % (name, fewest, MOST_SEATS))
        self.mode = mode
        self.code = code
        # The scorepad's tables are never looked at, since it sets the dice before each score.
        first = _FIRST_SEED + MOST_SEATS * int(code or "0")
        self.games = [Game(DiceTable(first + seat, None, ""), rules) for seat in range(seats)]
        self.turns = 0  # that have ended
        self.past = ""  # and their moves
        self._begun = 0  # how many moves the player had made when this turn began

    @property
    def ended(self) -> bool:
        return self.games[-1].over

    @property
    def seat(self) -> int:
        """Whose turn it is or, at the end, the first of the winners."""
        return self.winners()[0] if self.ended else self.turns % len(self.games)

    @property
    def game(self) -> Game:
        return self.games[self.seat]

    def winners(self) -> "list[int]":
        totals = [game.total for game in self.games]
        return [seat for seat in range(len(totals)) if totals[seat] == max(totals)]

    def end_turn(self, written: str = "", turns: int = 1) -> None:
        """The player has scored. The scorepad gives the turn as it is to be written.

        So does a parser, for many turns at once.
        """
        game = self.games[self.turns % len(self.games)]
        self.past += written or game.moves[self._begun :]
        self.turns += turns
        self._begun = len(self.game.moves)

    def undo(self) -> None:
        """In pass and play: take back the last roll or score, whoever made it."""
        seat, game = self.seat, self.game
        if self.ended or len(game.moves) == self._begun:
            seat, game.holds = self.reopen_turn(), 0
        self.games[seat] = self.games[seat].undone()

    def reopen_turn(self) -> int:
        """Forget that the last turn ended, and return whose it was."""
        if not self.turns:
            raise IllegalMove("nothing to undo")
        begin = len(self.past) - 1
        while begin and not self.past[begin - 1].isupper():
            begin -= 1
        self.turns -= 1
        seat = self.turns % len(self.games)
        made = 1 if self.mode == PAD else len(self.past) - begin
        self.past, self._begun = self.past[:begin], len(self.games[seat].moves) - made
        return seat

    def text(self) -> str:
        game, kind = self.game, "S" if self.mode == PAD else "P"
        head = "T1%s%s%d%s" % (kind, game.rules.mark, len(self.games), self.code)
        turn = "" if self.ended else game.moves[self._begun :] + game.held_text()
        return head + "-" + self.past + turn

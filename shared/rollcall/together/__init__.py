"""A sheet game for several players, who take whole turns in order. See docs/playing/together.md.

T1PS3042517-3bA0MG.5
^^ together, format 1
  ^ P for pass and play, S for the scorepad
   ^^ the rules' mark, and how many play
     ^^^^^^ in pass and play, the code that gives each player a table
            ^^^^^^^^ the turns as they came: a sheet game's moves, or what pad.py writes

A game with rivals is in format 2. They have the last seats, and the first letters of their levels
come after the code: T2PS3042517bs-3bA
"""

from rollcall.errors import IllegalMove
from rollcall.sheet.game import Game
from rollcall.sheet.lines import STANDARD
from rollcall.sheet.table import MOST_SEATS, seat_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.sheet.lines import Rules

PARTY, PAD = "party", "pad"


def need_of(others: "list[Game]", game: Game) -> int:
    return max(max([other.total for other in others]) + 1 - game.total, 0)


class Together:
    """It has all that AnyRecord asks. Each move is made whole, or raises and changes nothing."""

    date = None
    assisted = given_up = replay = False

    def __init__(
        self, mode: str, rules: "str | Rules", seats: int, code: str = "", rivals: str = ""
    ) -> None:
        """`rivals` has the level of each of the last seats that are not people's."""
        fewest = 1 if mode == PAD else 2
        if not fewest <= seats <= MOST_SEATS:
            name = "the scorepad" if mode == PAD else "pass and play"
            raise IllegalMove("%s takes %d to %d players" % (name, fewest, MOST_SEATS))
        self.mode = mode
        self.code = code
        # The scorepad's tables are never looked at, since it sets the dice before each score.
        self.games = [Game(seat_table(code, seat), rules) for seat in range(seats)]
        self.rivals, self.people = rivals, seats - len(rivals)
        if self.people < 1:
            raise IllegalMove("rivals need someone to play against")
        if rivals and self.games[0].rules.key != STANDARD.key:
            raise IllegalMove("rivals play only by Roll Call's rules")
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

    @property
    def rival(self) -> str:
        """The level of the one whose turn it is, or "" if it is a person's or the game is over."""
        return "" if self.ended or self.seat < self.people else self.rivals[self.seat - self.people]

    @property
    def need(self) -> "int | None":
        """In the game's last turn, the points that would put its player above all the others."""
        others, last = self.games[:-1], self.games[-1]
        return need_of(others, last) if others and others[-1].over and not last.over else None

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
        """In pass and play: take back the last roll or score that any person made."""
        seat = self.people
        while seat >= self.people:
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
        game, kind = self.game, "T1S" if self.mode == PAD else "T2P" if self.rivals else "T1P"
        head = "%s%s%d%s%s" % (kind, game.rules.mark, len(self.games), self.code, self.rivals)
        turn = "" if self.ended else game.moves[self._begun :] + game.held_text()
        return head + "-" + self.past + turn

"""The rules of Pig, against the computer. A game is its seed and its moves."""

from rollcall.calendar import is_number
from rollcall.errors import BadRecord, IllegalMove
from rollcall.shuffling import shuffle

GOAL = 100
RIVAL_HOLDS_AT = 20
YOU, RIVAL = 0, 1
ROLL, HOLD = "r", "h"


class Pig:
    mode = "pig"  # its key in ADDED
    title = "Pig"

    def __init__(self, seed: int) -> None:
        self.seed, self.moves = seed, ""
        self.totals = [0, 0]
        self.player = self.mover = YOU  # whose turn it is, and who made the last move
        self.dice: "list[int]" = []  # of the mover's turn
        self.points = 0  # that are at stake
        self.staked = 0  # before the last move
        self.over = False  # and then the mover has won

    def play(self, move: str) -> None:
        if self.over or move != ROLL and not (move == HOLD and self.points):
            raise IllegalMove("the game is over" if self.over else "roll the die")
        if not self.points:
            self.dice, self.mover = [], self.player
        self.staked = self.points
        if move == ROLL:
            self.dice.append(shuffle(self.seed, len(self.moves)) % 6 + 1)
            self.points = 0 if self.dice[-1] == 1 else self.points + self.dice[-1]
        self.moves += move
        self.over = self.totals[self.player] + self.points >= GOAL
        if move == HOLD or self.over or not self.points:
            self.totals[self.player] += self.points
            self.player, self.points = 1 - self.player, 0

    def rivals_move(self) -> str:
        """Or "", if it is not the rival's turn."""
        if self.over or self.player != RIVAL:
            return ""
        return HOLD if self.points >= RIVAL_HOLDS_AT else ROLL

    def text(self) -> str:
        return "%d-%s" % (self.seed, self.moves)


def parse(text: str) -> Pig:
    """Of a game in progress."""
    seed, _, moves = text.partition("-")
    if not is_number(seed):
        raise BadRecord("a game of Pig begins with its seed")
    game = Pig(int(seed))
    try:
        for move in moves:
            game.play(move)
    except IllegalMove as error:
        raise BadRecord(str(error))
    if game.over:
        raise BadRecord("the game is over")
    return game

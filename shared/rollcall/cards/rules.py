"""The rules. They are told where the dice lie after a throw, and never how they got there."""

from rollcall.errors import IllegalMove

from .options import CARD_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .options import Options

OFF = -1  # in place of a card, for a die that lies on none

# A record has room for this many throws. What the options leave over can be repeats.
MOST_THROWS = 232


class Die:
    """A die at rest. Only the physics and the drawing read x and y."""

    def __init__(self, card: int, face: int, x: int = 0, y: int = 0, ahead: bool = False) -> None:
        self.card = card
        self.face = face
        self.x = x
        self.y = y
        self.ahead = ahead  # thrown while the card had a score, so it can be a head start


class Round:
    """One player's throws at one card."""

    def __init__(self, player: int, card: int, banked: int) -> None:
        self.player = player
        self.card = card
        self.banked = banked  # a head start from the last round, or the best of a single die
        self.banked_ahead = 0  # the best head start of a single die
        self.dice: "list[Die]" = []  # in the order thrown
        self.before: "list[Die]" = []  # all but the last of those, as they lay before it came
        self.thrown = 0  # not counting repeats
        self.again = False  # the last die is to be picked up and thrown again
        self.ended = False

    @property
    def card_name(self) -> str:
        return CARD_NAMES[self.card]

    @property
    def score(self) -> int:
        return max([self.banked] + [die.face for die in self.dice if die.card == self.card])

    @property
    def head_start(self) -> int:
        faces = [die.face for die in self.dice if die.ahead and die.card == self.card + 1]
        return max([self.banked_ahead] + faces)

    def moved(self) -> "list[tuple[Die, Die]]":
        """Each die, before and after, that the last throw took on or off a card, or turned."""
        return [
            (old, new)
            for old, new in zip(self.before, self.dice)
            if old.card != new.card or old.face != new.face and new.card != OFF
        ]

    def spare_die(self) -> Die:
        """The die to reuse: one that counts for nothing, or else the lowest that is outscored."""
        best: "dict[int, Die]" = {}
        for die in self.dice:
            if die.card != self.card and not (die.ahead and die.card == self.card + 1):
                return die
            if die.card not in best or die.face > best[die.card].face:
                best[die.card] = die
        return min([die for die in self.dice if die is not best[die.card]], key=lambda d: d.face)


class Game:
    def __init__(self, options: "Options") -> None:
        self.options = options
        self.scores: "list[list[int]]" = [[] for _ in range(options.players)]  # 0 is a lost round
        self.round = Round(0, 0, 0)
        self.last = self.round  # the round of the latest move, which may have ended it
        # How the words name each player. A front end that knows their names may change it.
        self.called = ["Player %d" % (player + 1) for player in range(options.players)]
        self.throws = 0
        self.head_starts = [0] * options.players  # banked, each for its player's next round
        self.repeats = MOST_THROWS - options.players * options.cards * options.throws

    @property
    def over(self) -> bool:
        return self.round.ended

    @property
    def throws_left(self) -> int:
        return self.options.throws - self.round.thrown + self.round.again

    @property
    def total(self) -> int:
        """The best winning total, or 0 while nobody has won."""
        cards = self.options.cards
        return max([sum(row) if len(row) == cards and row[-1] else 0 for row in self.scores])

    def winners(self) -> "list[int]":
        total = self.total
        return [
            player
            for player, row in enumerate(self.scores)
            if total and sum(row) == total and 0 not in row
        ]

    def on_cards(self) -> "list[Die]":
        return [die for die in self.staying() if die.card != OFF]

    def reused(self) -> "Die | None":
        """The die that must be picked up for the next throw, if any."""
        round = self.round
        if round.again or round.dice and self.options.dice == 1:
            return round.dice[-1]
        return round.spare_die() if len(round.dice) == self.options.dice else None

    def staying(self) -> "list[Die]":
        """The dice that lie on the table during the next throw."""
        self._check_playing()
        reused = self.reused()
        return [die for die in self.round.dice if die is not reused]

    def throw(self, dice: "list[Die]") -> None:
        """Take the dice of staying() as they now lie, followed by the one just thrown."""
        round, before = self.round, self.staying()
        if len(dice) != len(before) + 1:
            raise IllegalMove("a throw adds one die to those that are lying")
        for die in dice:
            if not OFF <= die.card < self.options.cards:
                raise IllegalMove("that card is not in this game")
            counts = round.card <= die.card <= round.card + 1
            if not counts <= die.face <= 6:  # elsewhere, a face may be left unknown
                raise IllegalMove("a face is 1 to 6")
        for old, new in zip(before, dice):
            new.ahead = old.ahead
        dice[-1].ahead = round.score > 0
        round.before, round.dice = before, dice
        round.thrown += not round.again
        round.again = False
        self.throws += 1
        self.last = round
        if self.options.dice == 1:
            round.banked, round.banked_ahead = round.score, round.head_start
        if round.thrown < self.options.throws:
            return
        if not round.score and dice[-1].card != OFF and self.repeats:
            self.repeats -= 1
            round.again = True
        else:
            self._end_round()

    def take(self) -> None:
        self._check_playing()
        if not self.round.score:
            raise IllegalMove("no score to take")
        self.last = self.round
        self._end_round()

    def _check_playing(self) -> None:
        if self.over:
            raise IllegalMove("the game is over")

    def _end_round(self) -> None:
        round, players = self.round, self.options.players
        round.ended = True
        self.scores[round.player].append(round.score)
        self.head_starts[round.player] = round.head_start
        for turn in range(round.card * players + round.player + 1, self.options.cards * players):
            player = turn % players
            if 0 not in self.scores[player]:
                self.round = Round(player, turn // players, self.head_starts[player])
                return

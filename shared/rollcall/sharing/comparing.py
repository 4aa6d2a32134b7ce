"""Two games on the same dice, round by round: the facts, and their words.

comparison = Comparison(mine, theirs)
for round in comparison.rounds: ...     # round.mine.name, round.theirs.points, round.lead
print("\\n".join(words(comparison, "Ann")))
"""

from rollcall.play.sheet import Scored
from rollcall.sheet.game import SCORE_MOVES, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.sheet.record import Record


class Turn:
    """One player's round. It scores the line in `game`."""

    def __init__(self, game: Game, line: int) -> None:
        self.dice = game.dice  # as they were scored
        scored = Scored(game, line)
        self.line, self.name, self.points = line, scored.name, scored.points
        self.bonus, self.extra = scored.bonus, scored.extra  # what this round brought of each
        self.gained = self.points + self.bonus + self.extra
        self.total = game.total  # after this round


class Round:
    """A Turn is None once its player has given up."""

    def __init__(self, number: int, mine: "Turn | None", theirs: "Turn | None", lead: int) -> None:
        self.number = number  # from 1
        self.mine, self.theirs = mine, theirs
        self.swing = (mine.gained if mine else 0) - (theirs.gained if theirs else 0)
        self.lead = lead + self.swing  # mine, after this round


class Comparison:
    def __init__(self, mine: "Record", theirs: "Record") -> None:
        """Raises ValueError unless both games have ended, and have the same_dice()."""
        if not (mine.ended and theirs.ended):
            raise ValueError("games can be compared only once both have ended")
        if not same_dice(mine, theirs):
            raise ValueError("the games were not played on the same dice under the same rules")
        self.mine, self.theirs = mine, theirs
        self.margin = mine.game.total - theirs.game.total
        self.rounds: "list[Round]" = []
        self.widest: "Round | None" = None  # the first with the largest swing, if any has one
        own, other, lead = _turns(mine), _turns(theirs), 0
        for at in range(len(own)):
            if own[at] or other[at]:
                round = Round(at + 1, own[at], other[at], lead)
                self.rounds.append(round)
                lead = round.lead
                if abs(round.swing) > (abs(self.widest.swing) if self.widest else 0):
                    self.widest = round


def same_dice(one: "Record", other: "Record") -> bool:
    """Whether the games have one table and one set of rules."""
    return one.table.seed == other.table.seed and one.game.rules.key == other.game.rules.key


def words(comparison: Comparison, name: str) -> "list[str]":
    """A line for each round, and then the outcome(). `name` is the other player's."""
    return [round_words(round, name) for round in comparison.rounds] + outcome(comparison, name)


def round_words(round: Round, name: str) -> str:
    """Such as "Round 2: you 12 in Threes; Ann 25 in Full house. Ann leads by 9." """
    ahead = "You lead" if round.lead > 0 else name + " leads"
    lead = "%s by %d" % (ahead, abs(round.lead)) if round.lead else "Level"
    told = round.number, turn_words(round.mine), name, turn_words(round.theirs), lead
    return "Round %d: you %s; %s %s. %s." % told


def turn_words(turn: "Turn | None") -> str:
    if not turn:
        return "had given up"
    told = "%d in %s" % (turn.points, turn.name)
    if turn.bonus:
        told += ", and the bonus of %d" % turn.bonus
    if turn.extra:
        told += ", and an extra %d" % turn.extra
    return told


def outcome(comparison: Comparison, name: str) -> "list[str]":
    """Sentences: who won, the widest round, and whatever made the contest uneven."""
    margin, widest = comparison.margin, comparison.widest
    totals = "You %d, %s %d" % (comparison.mine.game.total, name, comparison.theirs.game.total)
    winner = "you win" if margin > 0 else name + " wins"
    told = ["%s: %s." % (totals, "%s by %d" % (winner, abs(margin)) if margin else "a tie")]
    if widest:
        gainer = "you" if widest.swing > 0 else name
        swing = widest.number, abs(widest.swing), gainer
        told.append("Round %d made the most difference: %d to %s." % swing)
    for record, whose in ((comparison.mine, "Your"), (comparison.theirs, name + "'s")):
        if not record.counts:
            why = "given up" if record.given_up else "assisted" if record.assisted else "a replay"
            told.append("%s game was %s." % (whose, why))
    return told


def _turns(record: "Record") -> "list[Turn | None]":
    game = Game(record.table, record.game.rules)
    turns: "list[Turn | None]" = []
    for move in record.game.moves:
        if move in SCORE_MOVES:
            turns.append(Turn(game, SCORE_MOVES.index(move)))
        else:
            game.play(move)
    return turns + [None] * (len(game.sheet) - len(turns))

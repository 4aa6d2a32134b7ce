"""An ended game, split into what was expected, luck, and points lost by choices.

    review = Review(record)
    for percent in review.work(coach):      # 0 to 99, never falling; it may be abandoned
        show(percent)

Once `review.done` is true, these are whole points:

    score, expected, luck, lost     expected + luck - lost == score, exactly
    forfeited                       the part of `lost` that giving up threw away, or 0
    par                             what the coach scores on the same table, by `par_moves`

these have a value for each round that was played:

    luck_by_round, lost_by_round    in POINTs, and without what giving up threw away

and these are lists of advice.Choice:

    choices                         one for each move, in order; too slow and large for a board
    costliest                       up to three that cost at least 0.1 as shown, dearest first,
                                    and the earlier of two that are equal

explain() gives a Choice its reason. `to_retry` has the turn of every move that would not pass a
second try, in the order of `costliest`.

Giving up is a choice like any other: it loses every point that the game still expected.
"""

from rollcall.sheet.game import Game

from .advice import Choice, passes, tenths, whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall.sheet.record import Record

    from .coach import Coach
    from .reasons import Reasons

COSTLIEST = 3


class Review:
    def __init__(self, record: "Record") -> None:
        if not record.ended:
            raise ValueError("a game can be reviewed only once it has ended")
        self._table = record.table
        self.rules = record.game.rules
        self._moves = record.game.moves
        self.done = False
        self.score = record.game.total
        self.expected = self.luck = self.lost = self.forfeited = self.par = 0
        self.par_moves = ""
        self.costliest: "list[Choice]" = []
        self.luck_by_round: "list[int]" = []
        self.lost_by_round: "list[int]" = []
        self._outlook = 0  # the expected final score, after the last move judged
        # What each move's Choice needs beyond the game itself.
        self._costs: "list[int]" = []
        self._best = ""
        self._finals: "list[int]" = []

    @property
    def choices(self) -> "list[Choice]":
        """Made anew on each use, since a board can't spare the heap to keep them all."""
        game = Game(self._table, self.rules.key)
        choices = []
        for move, cost, best, expected in zip(self._moves, self._costs, self._best, self._finals):
            choices.append(Choice(game, move, cost, best, expected))
            choices[-1].turn = len(game.moves)
            game.play(move)
        return choices

    @property
    def to_retry(self) -> "list[int]":
        costs = self._costs
        turns = [turn for turn in range(len(costs)) if not passes(costs[turn])]
        return sorted(turns, key=lambda turn: (-costs[turn], turn))

    def explain(self, coach: "Coach", reasons: "Reasons", choice: Choice) -> "Iterator[None]":
        game = Game(self._table, self.rules.key)
        game.replay(self._moves[: choice.turn])
        yield
        yield from coach.solve(game)
        choice.reason = yield from reasons.work(game, coach.advise(game), choice.move)

    def work(self, coach: "Coach", with_par: bool = True) -> "Iterator[int]":
        """Raises BadValueTable. Give the coach no other work until this ends or is dropped."""
        self.done, self.costliest = False, []
        self._costs, self._best, self._finals = [], "", []
        self.luck_by_round, self.lost_by_round = [], []
        self._outlook = coach.table.value(0, 0, 0)
        self.expected = whole(self._outlook)
        yield 0
        player, par = Game(self._table, self.rules.key), Game(self._table, self.rules.key)
        rounds = len(par.sheet)
        # The two games go round by round, so that one solve serves both while their states agree.
        for round in range(rounds):
            for _ in self._judge_round(coach, player, round):
                yield 100 * round // rounds
            for _ in _play_round(coach, par, round) if with_par else ():
                yield (100 * round + 50) // rounds
        self.par, self.par_moves = par.total, par.moves
        self.lost = whole(sum(self._costs)) + self.forfeited
        self.luck = self.score - self.expected + self.lost  # so luck takes up the rounding
        self.done = True

    def _judge_round(self, coach: "Coach", game: Game, round: int) -> "Iterator[None]":
        if game.round == round:  # or else it was given up
            yield from coach.solve(game)
        while game.round == round:
            yield
            advice = coach.advise(game)
            if game.moves == self._moves:
                self.forfeited = whole(advice.best.expected) - self.score
                return
            choice = advice.judge(self._moves[len(game.moves)])
            choice.turn = len(game.moves)
            if len(self.lost_by_round) == round:
                self.luck_by_round.append(0)
                self.lost_by_round.append(0)
            self.luck_by_round[round] += choice.expected - self._outlook
            self.lost_by_round[round] += choice.cost
            self._outlook = choice.expected - choice.cost
            self._costs.append(choice.cost)
            self._best += choice.best
            self._finals.append(choice.expected)
            if tenths(choice.cost):
                place = sum(other.cost >= choice.cost for other in self.costliest)
                self.costliest.insert(place, choice)
                del self.costliest[COSTLIEST:]
            game.play(choice.move)
        yield


def _play_round(coach: "Coach", game: Game, round: int) -> "Iterator[None]":
    yield from coach.solve(game)
    while game.round == round:
        yield
        game.play(coach.advise(game).best.move)
    yield

"""What the cards game's screens hand to their layouts."""

from rollcall.cards.options import CARD_NAMES
from rollcall.words import cards as narration
from rollcall_firmware.kernel.ticks import FOREVER, since
from rollcall_firmware.ui import PLAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.cards.record import Record

_PAGE_MS = 1800
_LAPS = 4  # and then the words stand still, so that a handheld left alone can rest


class CardsView:
    """A copy of the game's state, which can lag behind it while a die is in the air."""

    def __init__(self, record: "Record", called: str = "") -> None:
        """`called` is whose game it is, if it is for one and the handheld has several players."""
        self.options = record.options
        self.named = bool(called) or self.options.players > 1
        self.names = [called] if called else record.names or record.game.called
        # At most three letters each.
        self.tags = [name.replace("Player ", "P")[:3] for name in self.names]
        self.pages = 1  # set by the layout: how many turns the words take to show
        self.look(record)
        self.write("", "")

    def look(self, record: "Record") -> None:
        game = record.game
        round = game.round
        self.player, self.card, self.over = round.player, round.card, game.over
        self.throws_left = game.throws_left
        self.turn = "%s, %s" % (CARD_NAMES[round.card], narration.throws_left(game))
        self.brief_turn = "%s, %d left" % (CARD_NAMES[round.card], game.throws_left)
        self.totals = [sum(row) for row in game.scores]
        self.winners = game.winners() if game.over else []
        self.cells: "list[list[str]]" = []  # a score, x for a loss, or + and a head start
        for player, row in enumerate(game.scores):
            cells = [str(score or "x") for score in row]
            ahead = game.head_starts[player]
            if player == round.player and not game.over:
                cells.append(str(round.score or "-"))
                ahead = round.head_start
            self.cells.append(cells + ["+%d" % ahead] if ahead and 0 not in row else cells)

    def write(self, news: str, advice: str, tone: int = PLAIN) -> None:
        """What has just happened, in this tone, and what may be done about it."""
        self.news, self.advice, self.tone = news, advice, tone
        self.page = 0
        self._turned_at: "int | None" = None

    def turn_page(self, now: int) -> int:
        """Return the milliseconds until the words next change, or 0 if they just have."""
        if self.pages == 1 or self.page >= self.pages * _LAPS:
            return FOREVER
        if self._turned_at is None:
            self._turned_at = now
        due = _PAGE_MS - since(now, self._turned_at)
        if due > 0:
            return due
        self.page += 1
        self._turned_at = now
        return 0

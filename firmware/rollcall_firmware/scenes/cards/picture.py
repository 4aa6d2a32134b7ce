"""Cards' picture: four cards from above, and over them the same from the side.

Places are true to scale, but for the way from the hand to those cards.
Dice are larger than life, around their true centres.
"""

import displayio

from rollcall.cards import hand
from rollcall.cards.hand import CARD_LENGTH, CARD_WIDTH, FIRST_CARD, MM, TILE_SIZE
from rollcall_firmware.games.cards import panels
from rollcall_firmware.ui.tiles import ARROWS, ink, read_art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.cards.physics import Pose
    from rollcall.cards.record import Record
    from rollcall.cards.rules import Die, Round
    from rollcall_firmware.games.cards.view import CardsView
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui.tiles import Tiles

_TRAIL, _TRAIL_STEP = 6, 9  # dots behind a thrown die, and the least pixels between them
_SURFACES = {"wood": 0x54331A, "felt": 0x12502C, "tile": 0x34465A}
_OUTLINE, _SIGHT = 6, 7  # tiles that follow a lying die's six faces
_RING = 2  # and the one that follows a rolling die's turns

_CLEAR = 30 * MM  # between two things that are drawn as large as a die
_WHITE, _YELLOW = 0xFFFFFF, 0xFFFF00
# Inks, four colours each. The card in play, and the others: lines, paper, red and gold. Then a
# die, a miss, the marks of a score, those of a head start, other marks, a die from the side, and a
# shadow: each a body, pips and an edge, after a colour that is not drawn.
_IN_PLAY, _OTHER, _DIE, _MISS, _SCORE, _AHEAD, _MARKS, _SIDE, _SHADOW = range(9)
_PAINTED = (
    (0x141020, 0xFFFDF6, 0xD8202C, 0xF8B828),
    (0x141020, 0xE2D6BA, 0xB82830, 0xD09A28),
    (0, 0x1864F0, _WHITE, 0x060A20),
    (0, 0x707880, _WHITE, 0x060A20),
    (0, 0xFFC820, 0, 0),
    (0, 0x70E8FF, 0, 0),
    (0, _WHITE, 0, 0),
    (0, 0x1864F0, _WHITE, _WHITE),
    (0, 0x281C18, 0x281C18, 0x281C18),
)
_PLAIN = (
    (0, _WHITE, 0, _YELLOW),
    (0, _WHITE, 0, _WHITE),
    (0, 0, _WHITE, _WHITE),
    (0, _WHITE, 0, 0),
    (0, _YELLOW, 0, 0),
    (0, _YELLOW, 0, 0),
    (0, _WHITE, 0, 0),
    (0, _WHITE, 0, 0),
)


def _palette(colours: "Sequence[int]", opaque: bool) -> displayio.Palette:
    palette = displayio.Palette(4)
    for index in range(4):
        palette[index] = colours[index]
    if not opaque:
        palette.make_transparent(0)
    return palette


class Picture:
    def __init__(self, app: "App", record: "Record") -> None:
        self._layout = layout = app.layout
        self._record = record
        self._painted = layout.colour and not layout.theme  # or else it is in high contrast
        metrics = layout.metrics
        self._width, self._ground = metrics.width, metrics.ground_y
        self._middle = metrics.large_cards_y if layout.large else metrics.cards_y
        self._zoom, self._left, self._border, self._beyond = metrics.top_view
        self._height = CARD_WIDTH * self._zoom // CARD_LENGTH | 1  # of a card
        self._top = self._middle - self._height // 2
        self._trail: "list[tuple[int, int]]" = []
        self._art = "cards%d" % self._zoom  # three sheets of dice, then one for each pair of cards
        self._side, self._lying, self._rolling = [read_art(self._art, sheet) for sheet in range(3)]
        self._colours = _PAINTED if self._painted else _PLAIN
        inks = enumerate(self._colours)
        self._inks = [_palette(colours, number < _DIE) for number, colours in inks]
        self._pairs: "dict[int, Tiles]" = {}  # the art of the cards in view, two at a time
        self.follow(record.game.round.card)

    def follow(self, card: int) -> None:
        """Bring this card and the next into view."""
        self._first = first = min(max(card - 1, 0), self._record.options.cards - 3) // 2 * 2
        self._pairs = {
            pair: self._pairs.get(pair) or read_art(self._art, 3 + pair // 2)
            for pair in (first, first + 2)
        }

    def draw_flight(self, view: "CardsView", poses: "Sequence[Pose]") -> None:
        name = self._setting(view, True)
        for number, pose in enumerate(poses):
            if self._layout.canvas.part(name + str(number), pose):
                at = self._from_side(pose)
                self._from_above(pose)
                if number == len(poses) - 1:
                    self._leave_dot(*at)
        canvas, side = self._layout.canvas, self._layout.metrics.stroke
        if canvas.part(name + "trail", self._trail[-1:]):
            for x, y in self._trail[:-1]:
                canvas.box(x, y, side, side, self._layout.ink)

    def _leave_dot(self, x: int, y: int) -> None:
        last_x, last_y = self._trail[-1] if self._trail else (0, 0)
        if x < self._width and abs(x - last_x) + abs(y - last_y) >= _TRAIL_STEP:
            self._trail = self._trail[-_TRAIL:] + [(x, y)]

    def draw_rest(self, view: "CardsView", landed: bool, mark: "tuple[int, int] | None") -> None:
        """The table as the latest move left it, or else ready for the next.

        `mark` is an aim and a strength, to be shown as the place that they send a die.
        """
        layout, game = self._layout, self._record.game
        round, dice = (game.last, game.last.dice) if landed else (game.round, game.staying())
        knocks = round.moved() if landed and self._record.thrown_last else []
        side_view = layout.roomy and not layout.large
        name = self._setting(view, side_view)
        self._trail = []
        name += str((game.throws, round.card, round.player, len(dice), len(knocks)))
        self._outcome(name, round, dice, knocks)
        if mark and layout.canvas.part(name + "mark", mark):
            mm = hand.reach(mark[1])
            x, y = self._place(mm * MM, mm * MM * (mark[0] - hand.STRAIGHT) // hand.AIM_SLOPE)
            self._put(min(x, self._width), self._in_view(y), self._lying, _SIGHT, _MARKS)

    def _setting(self, view: "CardsView", side_view: bool) -> str:
        """All but the dice. A new layer lies over the old, so what lies on it is named after it."""
        layout, canvas = self._layout, self._layout.canvas
        name = "table%d" % self._first
        if canvas.part(name, True):
            self._table()
        if canvas.part(name + "cards", view.card):
            self._cards(view.card)
        name += "card%d" % view.card
        if canvas.part(name, True):  # bars along the card in play
            x, line = self._card_x(view.card), layout.metrics.stroke + 1
            for y in (self._top + self._height + 1, self._top - 1 - line)[: 1 + layout.roomy]:
                canvas.box(x, y, self._zoom - 1, line, layout.accent)
        if side_view or not layout.large:
            panels.head(layout, view, "Cards")
        if side_view:
            y, zoom = self._ground, self._zoom
            if canvas.part(name + "ground", True):
                canvas.box(0, y, self._width, 1, layout.dim)
                for card in range(self._first, min(self._first + 4, view.options.cards)):
                    lit = layout.accent if card == view.card else layout.ink
                    canvas.box(self._card_x(card) + 1, y + 1, zoom - 3, layout.metrics.stroke, lit)
            if layout.roomy:
                panels.scores(layout, view, self._left, zoom, self._first)
        return name

    def _card_x(self, card: int) -> int:
        return self._left + (card - self._first) * self._zoom

    def _place(self, x: int, y: int) -> "tuple[int, int]":
        """The pixel at a die's x and y. It is one of a card's just when the die is on that card."""
        along = (x - FIRST_CARD * MM) * self._zoom // (CARD_LENGTH * MM)
        across = (y + CARD_WIDTH * MM // 2) * self._height // (CARD_WIDTH * MM + 1)
        return self._card_x(0) + along, self._top + across

    def _in_view(self, y: int) -> int:
        return min(max(y, self._top - self._beyond), self._top + self._height - 1 + self._beyond)

    def _put(self, x: int, y: int, tiles: "Tiles", tile: int, colours: int) -> None:
        """By its centre. The canvas has no places to the left of the display or above it."""
        half, inks = tiles.width // 2, self._inks[colours]
        self._layout.canvas.sprite(max(x - half, 0), max(y - half, 0), tiles, tile, inks)

    def _shows(self, x: int, y: int) -> bool:
        return self._lying.width // 2 <= x < self._width and y == self._in_view(y)

    def _table(self) -> None:
        layout, canvas, options = self._layout, self._layout.canvas, self._record.options
        y, height, border, lines = self._top, self._height, self._border, layout.rule
        left = max(self._card_x(0), 0)
        right = min(self._card_x(options.cards), self._width)
        if self._painted:  # not under the cards, since the display would be sent those pixels twice
            colour = _SURFACES[options.surface]
            surface, lines = ink(colour), ink(colour >> 1 & 0x7F7F7F)
            canvas.box(0, y - border, self._width, border, surface)
            canvas.box(0, y + height, self._width, border, surface)
            canvas.box(0, y, left, height, surface)
            canvas.box(right, y, self._width - right, height, surface)
        if options.surface == "tile" and layout.roomy:
            for gap in range(3, 15):
                x = self._place(gap * TILE_SIZE * MM, 0)[0]
                if 0 < x < self._width:
                    canvas.box(x, y - border, 1, height + 2 * border, lines)
            for side in (-1, 1):
                canvas.box(0, self._place(0, side * TILE_SIZE * MM // 2)[1], self._width, 1, lines)

    def _cards(self, in_play: int) -> None:
        canvas, first, cards = self._layout.canvas, self._first, self._record.options.cards
        for card in range(max(first - 1, 0), min(first + 5, cards)):
            x, colours = self._card_x(card), self._inks[card != in_play]
            if first <= card < first + 4:
                canvas.sprite(x, self._top, self._pairs[card // 2 * 2], card % 2, colours)
            else:  # the end of a card beyond the four, or a die there would look to be off
                width = x + self._zoom - 1 if x < 0 else self._width - x
                canvas.box(max(x, 0), self._top, width, self._height, colours)
                if width > 16:
                    x, layout = width - 12 if x < 0 else x + 3, self._layout
                    canvas.text(x, self._top + 2, panels.INDEXES[card], layout.font, layout.black)

    def _from_side(self, pose: "Pose") -> "tuple[int, int]":
        """Return its centre. All that lies before the cards in view is squeezed into the margin."""
        mm, _, height, face, turn = pose
        x, half = self._place(mm * MM, 0)[0], self._side.width // 2
        if x < self._left:
            short, room = self._left - x, self._left - half
            x = self._left - room * short // (short + room)
        y = max(self._ground - height * self._ground // (2 * hand.HAND_HEIGHT) - half + 1, 0)
        if x < self._width:
            self._put(x, y, self._side, 5 + turn if turn else face - 1, _SIDE)
        return x, y

    def _from_above(self, pose: "Pose") -> None:
        mm, aside, height, face, turn = pose
        x, y = self._place(mm * MM, aside * MM)
        if self._shows(x, self._middle):
            y, lift = self._in_view(y), min(height * self._zoom // CARD_LENGTH // 2, self._border)
            if lift and self._painted:
                self._put(x + 1, y + 1, self._lying, 0, _SHADOW)
            if turn:
                self._put(x, y - lift, self._rolling, turn - 1, _DIE)
            else:
                self._put(x, y - lift, self._lying, face - 1, _DIE)

    def _outcome(
        self, name: str, round: "Round", dice: "list[Die]", knocks: "list[tuple[Die, Die]]"
    ) -> None:
        """The dice at rest, each in a part, since a part can't have two sprites in one place."""
        layout, canvas, card = self._layout, self._layout.canvas, round.card
        if not layout.roomy and canvas.part(name, True):  # in place of the side view's scores
            for done, score in enumerate(self._record.game.scores[round.player][:card]):
                if done >= self._first:
                    canvas.text(self._card_x(done) + 11, 10, str(score), layout.font, layout.ink)
        for old, _ in knocks if layout.roomy else ():
            x, y = self._place(old.x, old.y)
            near = [max(abs(die.x - old.x), abs(die.y - old.y)) < _CLEAR for die in dice]
            if self._shows(x, y) and not any(near) and canvas.part(name + str((x, y)), True):
                self._put(x, y, self._lying, _OUTLINE, _MARKS)
        useful = [die for die in dice if die.card == card or die.ahead and die.card == card + 1]
        points = {card: round.score, card + 1: round.head_start}
        if round.ended and not round.score:
            points = {}  # a head start does not rescue a lost round
        best = {die.card: die for die in useful if die.face == points.get(die.card)}
        knocked = [new for _, new in knocks]
        for number, die in enumerate(dice):
            if die not in best.values() and canvas.part(name + str(number), True):
                self._die(die, _DIE if die in useful else _MISS, die in knocked or die is dice[-1])
        for on in sorted(points):  # last, so that nothing hides them
            if points[on] and canvas.part(name + str(-1 - on), True):
                self._tag(on, points[on], _SCORE + on - card, best.get(on), dice)
                if on in best:
                    self._die(best[on], _DIE, best[on] in knocked)

    def _die(self, die: "Die", colours: int, moved: bool) -> None:
        layout, (x, y) = self._layout, self._place(die.x, die.y)
        if layout.roomy and not layout.large:
            self._from_side((die.x // MM, 0, 0, die.face, 0))
        if self._shows(x, y):
            self._put(x, y, self._lying, die.face - 1, colours)
        elif moved:  # an arrow points the way that it went
            font, seen = layout.font, self._in_view(y)
            way = y > seen if self._shows(x, seen) else 2 + (x >= self._width)
            x = min(max(x - font.width, 0), self._width - 2 * font.width)
            red = ink(_WHITE, _PAINTED[_IN_PLAY][2] if self._painted else 0)
            layout.canvas.text(x, seen - font.height // 2, ARROWS[way] + "x", font, red)

    def _tag(
        self, card: int, points: int, colours: int, die: "Die | None", dice: "list[Die]"
    ) -> None:
        """What a card scores, tied to the die that scores it, unless that has been picked up."""
        layout, canvas, font = self._layout, self._layout.canvas, self._layout.font
        words = " %s%d " % ("+" * (colours != _SCORE), points)
        width, edge = len(words) * font.width, self._card_x(card)
        x, y = self._place(die.x, die.y) if die else (edge + self._zoom // 2, 0)
        left, top = x - width // 2, self._top - self._lying.width // 2 + 1
        for other in dice:  # make way for one that lies beside the row
            other_x, other_y = self._place(other.x, other.y)
            if other_y < self._top and abs(other_x - x) < width:
                left = x - 2 if other_x < x else x + 3 - width
        left = min(max(left, edge), edge + self._zoom - 1 - width)
        canvas.text(left, top - font.height, words, font, ink(0, self._colours[colours][1]))
        if die:
            stem = layout.metrics.stroke
            canvas.box(x - stem, top, 2 * stem + 1, y - top, layout.black)
            canvas.box(x - stem + 1, top, 2 * stem - 1, y - top, self._inks[colours])
            if layout.roomy or abs(y - self._middle) < 5:  # or it would run into other things
                self._put(x, y, self._rolling, _RING, colours)

"""Cards' layout, true to scale: the whole throw from the side, and four cards from above."""

import bitmaptools
import displayio

from rollcall.cards import hand
from rollcall.cards.hand import CARD_LENGTH, CARD_WIDTH, DIE_SIZE, FIRST_CARD, TILE_SIZE
from rollcall_firmware.games.cards import panels
from rollcall_firmware.ui.canvas import Tiles, ink

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.cards.options import Options
    from rollcall.cards.physics import Pose
    from rollcall_firmware.games.cards.playing import CardsView
    from rollcall_firmware.shell.app import App


_MARGIN = 4
_RUN_OFF = 50  # millimetres in view beyond the last card
_IN_VIEW = 4  # cards
_SURFACES = {"wood": 0x5C3A1C, "felt": 0x14562E, "tile": 0x3A4C60}
_CARD_IN_PLAY, _OTHER_CARD, _RED = 0xFFFBF0, 0xB4AEA0, 0xC81E28


class Scene:
    def __init__(self, app: "App", options: "Options") -> None:
        plain = app.layout.theme == 1  # high contrast: outlines on black, as on the mono display
        self._layout = layout = app.layout
        self._options = options
        self._painted = layout.colour and not plain
        self._width, scene = layout.metrics.width, layout.metrics.scene
        self._ground, self._middle, self._half, self._overhang, self._zoom = scene[:5]
        length = FIRST_CARD + CARD_LENGTH * options.cards + _RUN_OFF
        self._pitch = (self._width - 2 * _MARGIN) * CARD_LENGTH // length
        self._side_size = (DIE_SIZE * self._pitch + CARD_LENGTH // 2) // CARD_LENGTH
        self._side_dice = draw_dice(self._side_size)
        self._top_dice = draw_dice((DIE_SIZE * self._zoom + CARD_LENGTH // 2) // CARD_LENGTH)
        self._colours = (
            palette(_RED, 0xFFFFFF, 0x200808) if self._painted else palette(0xFFFFFF, 0, 0)
        )
        self._cross = palette(0, 0xFFFF00 if plain and layout.colour else 0xFFFFFF, 0)
        self._left = 0  # millimetres, at the top view's left edge

    def draw(
        self,
        view: "CardsView",
        poses: "Sequence[Pose]",
        mark: "tuple[int, int] | None",
        in_hand: bool,
    ) -> None:
        """`mark` is an aim and a strength, to be shown as the place that they send a die."""
        layout, canvas = self._layout, self._layout.canvas
        first = min(max(view.card - 1, 0), self._options.cards - _IN_VIEW)
        self._left = FIRST_CARD + first * CARD_LENGTH - 40
        # A new layer lies over the old ones, so what lies on a part is named after it too.
        name = "table%d" % first
        if canvas.part(name, True):
            self._table()
        name += "card%d" % view.card
        if canvas.part(name, True):
            self._cards(first, view.card)
        panels.head(layout, view, "Cards")
        panels.scores(layout, view, self._side_x(FIRST_CARD), self._pitch, True)
        if in_hand and canvas.part("hand", True):
            self._from_side((0, 0, hand.HAND_HEIGHT, 5, 1))
        for number, pose in enumerate(poses):
            if canvas.part(name + str(number), pose):
                self._from_side(pose)
                self._from_above(pose)
        if mark and canvas.part(name + "mark", (mark, poses)):
            self._mark(*mark)

    def _side_x(self, mm: int) -> int:
        return _MARGIN + mm * self._pitch // CARD_LENGTH

    def _top_x(self, mm: int) -> int:
        return (mm - self._left) * self._zoom // CARD_LENGTH

    def _top_y(self, mm: int) -> int:
        """A die that is further to the side is kept at the edge, where it is off any card."""
        reach = self._half - self._top_dice.height // 2 + self._overhang
        offset = (mm * self._zoom + CARD_LENGTH // 2) // CARD_LENGTH
        return self._middle + min(max(offset, -reach), reach)

    def _table(self) -> None:
        layout, canvas = self._layout, self._layout.canvas
        top, height = self._middle - self._half, 2 * self._half
        lines = layout.dim
        if self._painted:
            colour = _SURFACES[self._options.surface]
            surface, lines = ink(colour), ink(colour >> 1 & 0x7F7F7F)
            canvas.box(0, top, self._width, height, surface)
            canvas.box(0, self._ground, self._width, 3, surface)
        else:
            canvas.box(0, self._ground, self._width, 1, lines)
        if self._options.surface == "tile" and layout.roomy:
            first_gap = self._left - self._left % TILE_SIZE + TILE_SIZE
            for mm in range(first_gap, self._left + self._width * 4 // 3, TILE_SIZE):
                canvas.box(self._top_x(mm), top + 1, 1, height - 1, lines)
            for side in (-1, 1):
                y = self._middle + side * (TILE_SIZE * self._zoom // CARD_LENGTH // 2)
                canvas.box(0, y, self._width, 1, lines)

    def _cards(self, first: int, in_play: int) -> None:
        layout, canvas = self._layout, self._layout.canvas
        width, height = self._zoom - 1, CARD_WIDTH * self._zoom // CARD_LENGTH | 1
        y, font, black = self._middle - height // 2, layout.font, ink(0)
        red, other = ink(_RED), ink(_OTHER_CARD)
        x, pitch, ground = self._side_x(FIRST_CARD), self._pitch, self._ground + (not self._painted)
        canvas.box(x, ground, pitch * self._options.cards, 1, layout.ink)
        canvas.box(x + in_play * pitch, ground + 1, pitch, layout.metrics.stroke, layout.accent)
        for card in range(self._options.cards):
            edge = layout.accent if card == in_play else layout.ink
            x = self._top_x(FIRST_CARD + card * CARD_LENGTH)
            if not first <= card < first + _IN_VIEW:
                self._card_end(x, y, width, height)
            elif self._painted:
                paper = ink(_CARD_IN_PLAY) if card == in_play else other
                canvas.box(x, y, width, height, paper)
                index, suit = panels.INDEXES[card], red if card % 2 else black
                canvas.text(x + 3, y + 1, index, font, suit)
                canvas.text(x + width - 3 - 8 * len(index), y + height - 16, index, font, suit)
            else:
                line = 2 if card == in_play else 1
                canvas.box(x, y, width, height, edge)
                canvas.box(x + line, y + line, width - 2 * line, height - 2 * line, black)
                canvas.text(x + 3, y + 3, panels.INDEXES[card], font, edge)

    def _card_end(self, x: int, y: int, width: int, height: int) -> None:
        """What shows of a card beyond the four: without it, a die there would look to be off."""
        left, right = max(x, 0), min(x + width, self._width)
        if right > left:
            canvas = self._layout.canvas
            canvas.box(
                left,
                y,
                right - left,
                height,
                ink(_OTHER_CARD) if self._painted else self._layout.ink,
            )
            if not self._painted:
                canvas.box(left + (x > 0), y + 1, right - left - 1, height - 2, ink(0))

    def _from_side(self, pose: "Pose") -> None:
        mm, _, height, face, turn = pose
        dice = self._side_dice
        x = max(self._side_x(mm) - dice.width // 2, 0)
        y = (
            self._ground
            - height * self._pitch // CARD_LENGTH
            - (dice.height + self._side_size) // 2
        )
        if x < self._width:
            self._layout.canvas.sprite(x, max(y, 0), dice, 6 * turn + face - 1, self._colours)

    def _from_above(self, pose: "Pose") -> None:
        mm, aside, height, face, turn = pose
        canvas, dice = self._layout.canvas, self._top_dice
        x, y = self._top_x(mm) - dice.width // 2, self._top_y(aside) - dice.height // 2
        if 0 <= x < self._width:
            lift = min(height * self._zoom // CARD_LENGTH // 2, self._half // 2)
            if lift and self._painted:
                canvas.sprite(x, y, dice, SHADOW, self._colours)
            canvas.sprite(x, y - lift, dice, 6 * turn + face - 1, self._colours)

    def _mark(self, aim: int, strength: int) -> None:
        dice, mm = self._top_dice, hand.reach(strength)
        x = min(max(self._top_x(mm) - dice.width // 2, 0), self._width - dice.width)
        y = self._top_y(mm * (aim - hand.STRAIGHT) // hand.AIM_SLOPE) - dice.height // 2
        self._layout.canvas.sprite(x, y, dice, CROSS, self._cross)


BODY, PIP, EDGE = 1, 2, 3  # in a palette, after transparent
SHADOW, CROSS = 18, 19  # tiles, after six faces at each of three turns

_TURNS = ((256, 0), (222, 128), (128, 222))  # the cosine and sine of 0, 30 and 60 degrees
_PIPS = (
    (4,),
    (2, 6),
    (2, 4, 6),
    (0, 2, 6, 8),
    (0, 2, 4, 6, 8),
    (0, 2, 3, 5, 6, 8),
)  # on a 3x3 grid


def draw_dice(size: int) -> Tiles:
    """Square tiles of dice `size` wide, edged to show on a card. Tile 6 * turn + face - 1."""
    side, dot, pitch = size + 2 * (size // 5 + 1), 2 - size % 2, 2 * size // 7
    strip = displayio.Bitmap(side * (CROSS + 1), side, 4)

    def fill(tile: int, width: int, height: int, colour: int, x: int = 0, y: int = 0) -> None:
        x += tile * side + (side - width) // 2
        y += (side - height) // 2
        bitmaptools.fill_region(strip, x, y, x + width, y + height, colour)

    for turn, (cos, sin) in enumerate(_TURNS):
        body = _body(size, side, cos, sin)
        for tile, pips in enumerate(_PIPS, 6 * turn):
            bitmaptools.blit(strip, body, tile * side, 0)
            for pip in pips if size >= 5 else ():
                x, y = (pip % 3 - 1) * pitch, (pip // 3 - 1) * pitch
                x, y = x * cos - y * sin + 128 >> 8, x * sin + y * cos + 128 >> 8
                fill(tile, dot, dot, PIP, x, y)
    fill(SHADOW, size - 2, size - 2, EDGE)
    for colour, border in ((EDGE, 2), (PIP, 0)):
        fill(CROSS, size + border, dot + border, colour)
        fill(CROSS, dot + border, size + border, colour)
    return Tiles([strip], side)


def _body(size: int, side: int, cos: int, sin: int) -> displayio.Bitmap:
    body = displayio.Bitmap(side, side, 4)
    for y in range((side + 1) // 2):  # a square is the same upside down
        for x in range(side):
            across, down = 2 * x + 1 - side, 2 * y + 1 - side  # half pixels from the middle
            out = max(abs(across * cos + down * sin), abs(down * cos - across * sin)) >> 8
            if out < size + 2:
                body[x, y] = body[side - 1 - x, side - 1 - y] = BODY if out < size else EDGE
    return body


def palette(body: int, pip: int, edge: int) -> displayio.Palette:
    colours = displayio.Palette(4)
    colours[BODY], colours[PIP], colours[EDGE] = body, pip, edge
    colours.make_transparent(0)
    return colours

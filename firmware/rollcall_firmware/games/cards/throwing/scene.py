"""Cards' layout, true to scale: the whole throw from the side, and four cards from above."""

import displayio

from rollcall.cards import hand
from rollcall.cards.hand import CARD_LENGTH, CARD_WIDTH, DIE_SIZE, FIRST_CARD, TILE_SIZE
from rollcall_firmware.games.cards import panels
from rollcall_firmware.ui.canvas import ink, read_art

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
SHADOW, CROSS = 18, 19  # tiles of the dice's art, after six faces at each of three turns


class Scene:
    def __init__(self, app: "App", options: "Options") -> None:
        plain = app.layout.theme == 1  # high contrast: outlines on black, as on the mono display
        self._layout = layout = app.layout
        self._options = options
        self._painted = layout.colour and not plain
        self._width, scene = layout.metrics.width, layout.metrics.scene
        self._ground, self._middle, self._half, self._overhang, self._zoom = scene[:5]
        self._card_height = CARD_WIDTH * self._zoom // CARD_LENGTH | 1
        length = FIRST_CARD + CARD_LENGTH * options.cards + _RUN_OFF
        self._pitch = (self._width - 2 * _MARGIN) * CARD_LENGTH // length
        self._side_size = (DIE_SIZE * self._pitch + CARD_LENGTH // 2) // CARD_LENGTH
        self._side_dice = read_art("thrown%d" % self._side_size)
        top_size = (DIE_SIZE * self._zoom + CARD_LENGTH // 2) // CARD_LENGTH
        self._top_dice = read_art("thrown%d" % top_size)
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
            self._table(first)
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

    def _table(self, first: int) -> None:
        layout, canvas = self._layout, self._layout.canvas
        top, height = self._middle - self._half, 2 * self._half
        lines = layout.dim
        if self._painted:
            colour = _SURFACES[self._options.surface]
            surface, lines = ink(colour), ink(colour >> 1 & 0x7F7F7F)
            self._around_cards(first, surface)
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

    def _around_cards(self, first: int, surface: displayio.Palette) -> None:
        """Not under them, since the display would be sent those pixels twice."""
        canvas, height = self._layout.canvas, self._card_height
        top, y = self._middle - self._half, self._middle - height // 2
        canvas.box(0, top, self._width, y - top, surface)
        canvas.box(0, y + height, self._width, self._middle + self._half - y - height, surface)
        x = 0
        for card in range(first, first + _IN_VIEW):
            edge = self._top_x(FIRST_CARD + card * CARD_LENGTH)
            canvas.box(x, y, edge - x, height, surface)
            x = edge + self._zoom - 1
        canvas.box(x, y, self._width - x, height, surface)

    def _cards(self, first: int, in_play: int) -> None:
        layout, canvas = self._layout, self._layout.canvas
        width, height = self._zoom - 1, self._card_height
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


def palette(body: int, pip: int, edge: int) -> displayio.Palette:
    colours = displayio.Palette(4)
    colours[1], colours[2], colours[3] = body, pip, edge
    colours.make_transparent(0)
    return colours

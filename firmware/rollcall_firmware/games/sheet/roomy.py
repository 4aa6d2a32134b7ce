"""The sheet game in the roomy layout: the whole sheet, with the dice above their buttons."""

from rollcall import calendar
from rollcall.sheet.lines import BONUS_TARGET, LINES, UPPER_LINES
from rollcall.words import sheet as narration
from rollcall_firmware.ui.tiles import SPARKLE, TICK
from rollcall_firmware.widgets.colours import player_ink
from rollcall_firmware.widgets.text import pad

from .view import line_label, line_value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Palette

    from rollcall.sheet.game import Game
    from rollcall_firmware.ui import Layout
    from rollcall_firmware.ui.tiles import Tiles

    from .animation import Cheer
    from .view import SheetView

_SHORTER = (
    ("Three of a", "3 of a"),
    ("Four of a", "4 of a"),
    ("Roll Call +", "Roll Call+"),
    ("Practice", "Code"),
)
_NAME = 9  # letters
_STATUS_COLUMNS = 26  # text that keeps its length is rewritten, and not first erased


def lower_x(layout: "Layout") -> int:
    """Where the sheet's second column begins."""
    metrics = layout.metrics
    return metrics.width - metrics.margin - metrics.lower_columns * layout.font.width


def lower_font(layout: "Layout", game: "Game") -> "Tiles":
    """Yatzy's nine lower lines take the room of seven."""
    return layout.small if len(game.sheet) > len(LINES) else layout.font


def _brief(layout: "Layout", text: str) -> str:
    for words, shorter in _SHORTER if layout.metrics.narrow else ():
        text = text.replace(words, shorter)
    return text


def game(layout: "Layout", view: "SheetView") -> None:
    canvas, metrics, game = layout.canvas, layout.metrics, view.game
    _game_head(layout, view)
    _sheet(layout, view)
    if canvas.part("status", (view.status, view.tone, game.rolls_left, view.cheer, view.aside)):
        _status(layout, view)
    canvas.part("dice")
    dice, pitch = layout.tiles(metrics.dice), metrics.key_pitch
    holds = 0 if view.choosing else game.holds
    layout.dice_shown = metrics.dice_y, dice.width
    for die in range(len(view.faces)):
        hop = 4 if view.cheer and view.frame % 5 == die else 0
        shades = layout.held_die if view.cheer or holds >> die & 1 else layout.die
        x = die * pitch + (pitch - dice.width) // 2
        canvas.sprite(x, metrics.dice_y - hop, dice, view.faces[die] - 1, shades)
    if view.cheer:
        _banner(layout, view.cheer, view.frame)


def _status(layout: "Layout", view: "SheetView") -> None:
    metrics, status, x = layout.metrics, view.status, 2 * layout.metrics.margin
    tone = layout.accent if view.cursor >= 0 and not view.tone else layout.tones[view.tone]
    layout.canvas.text(x, metrics.status_y, pad(status, _STATUS_COLUMNS), layout.font, tone)
    if view.rolled and not (view.tells_rolls or view.record.ended or view.cheer):
        room = (metrics.width - 2 * x - layout.font.width * len(status)) // layout.small.width
        rolls, aside = narration.rolls_left(view.game), _brief(layout, view.aside)
        both = rolls + ". " + aside if aside and view.game.rolls_left else ""
        for words in (both, aside, rolls, rolls.replace(" left", "")):
            if 0 < len(words) < room:
                layout.right(metrics.status_y + 3, words, layout.small, layout.dim)
                return


def _game_head(layout: "Layout", view: "SheetView") -> None:
    canvas, game, name = layout.canvas, view.game, view.called[:_NAME]
    note = " ".join(view.notes)
    if not note and view.previews:
        note = narration.five_alike_note(game)
    if not canvas.part("head", (game, game.round, game.total, note)):
        return
    metrics, font, small = layout.metrics, layout.font, layout.small
    x, total, note = 2 * metrics.margin, "Total %3d" % game.total, _brief(layout, note)
    if x + font.width * len(name) + 2 + small.width * len(note) > metrics.width:
        name = ""
    if name:
        canvas.text(x - 2, 1, name, font, player_ink(layout, view.number, True))
        x += font.width * len(name) + 2
    room = metrics.width - 2 * metrics.margin - x - font.width * len(total)
    if note:
        font = font if font.width * len(note) < room else small
        note = note[: (metrics.width - x) // font.width]
        colour = layout.refused if view.warns and view.notes else layout.good
        canvas.text(x, 1 + (layout.font.height - font.height) // 2, note, font, colour)
    else:
        middle, y, font = (88, 3, small) if metrics.narrow else (128, 1, font)
        about = _game_name(layout, view)
        while about and x + small.width * len(about) > middle:  # a player's name comes first
            about = about.rpartition(" ")[0]
        canvas.text(x, 3, about, small, layout.dim)
        replay = view.record.replay and not about
        canvas.text(middle, y, narration.progress(game, replay), font, layout.ink)
    if font.width * len(note) < room:
        layout.right(1, total, layout.font, layout.accent)
    canvas.box(0, metrics.rule_y, metrics.width, 1, layout.rule)


def _game_name(layout: "Layout", view: "SheetView") -> str:
    date, which = view.record.date, view.code
    if date:
        which = calendar.short(date)
        which = which.rpartition(" ")[0] if layout.metrics.narrow else which  # without its year
    kind, rules = "Daily " if date else "Practice " if which else "", view.game.rules
    if rules.key != "rollcall":
        kind = rules.title + " "
    return _brief(layout, "Replay " if view.record.replay else kind) + which


def _sheet(layout: "Layout", view: "SheetView") -> None:
    """In two parts, since a roll changes only the values."""
    canvas, game, metrics = layout.canvas, view.game, layout.metrics
    previews, lines = view.previews and not view.record.given_up, range(len(game.sheet))
    upper, lower = metrics.upper_columns, metrics.lower_columns
    below = lower_font(layout, game)
    # For each half: its x, the letters before its values, its font, and its first line.
    halves = (
        (metrics.margin, upper - 3, layout.font, 0),
        (lower_x(layout), lower * layout.font.width // below.width - 3, below, UPPER_LINES),
    )
    if canvas.part("lines", (game, game.round, view.cursor, view.scored)):
        for line in lines:
            x, width, font, first = halves[line >= UPPER_LINES]
            label = _brief(layout, line_label(game, line, view.cursor))
            label = pad(label, width * (line == view.cursor))
            ink = _ink(layout, view, line, layout.ink, layout.dim)
            canvas.text(x, metrics.sheet_y + font.height * (line - first), label, font, ink)
        _bonus(layout, game)
        if metrics.narrow:  # or a score would run into the name beside it
            height = layout.font.height * (UPPER_LINES + 1)
            canvas.box(lower_x(layout) - 3, metrics.sheet_y, 1, height, layout.rule)
    if canvas.part("values", (game, game.moves, game.dice, previews, view.cursor, view.scored)):
        pays = view.pays or game.pays()
        for line in lines:
            x, width, font, first = halves[line >= UPPER_LINES]
            value = line_value(game, line, pays[line] if previews else None)
            value = pad(value, 3) if line == view.cursor else value
            ink = _ink(layout, view, line, layout.preview, layout.ink)
            y = metrics.sheet_y + font.height * (line - first)
            canvas.text(x + font.width * width, y, value, font, ink)


def _ink(
    layout: "Layout", view: "SheetView", line: int, open: "Palette", filled: "Palette"
) -> "Palette":
    if line == view.cursor:
        return layout.selected
    if view.game.sheet[line] is None:
        return open
    return layout.good if line == view.scored else filled


def _bonus(layout: "Layout", game: "Game") -> None:
    font, x = layout.font, layout.metrics.margin
    y = layout.metrics.sheet_y + font.height * UPPER_LINES
    columns = layout.metrics.upper_columns
    if game.bonus:
        sign, value, colour = TICK, str(game.bonus), layout.good
    else:
        sign, value, colour = " ", "%d/%d" % (game.upper, BONUS_TARGET), layout.dim
    layout.canvas.text(x, y, pad(sign + "Bonus", columns - len(value)) + value, font, colour)
    x, y, width = x + font.width, y + font.height - 1, font.width * (columns - 1)
    filled = width * min(game.upper, BONUS_TARGET) // BONUS_TARGET
    layout.canvas.box(x, y, filled, 3, layout.good)
    layout.canvas.box(x + filled, y, width - filled, 3, layout.rule)


def _banner(layout: "Layout", cheer: "Cheer", frame: int) -> None:
    x, y, height = layout.metrics.width // 10, layout.metrics.height // 6, 76
    width = layout.metrics.width - 2 * x
    if layout.canvas.part("banner", cheer):
        layout.canvas.box(x, y, width, height, layout.accent)
        scale = layout.metrics.large_scale
        layout.centred(y + 30 - 8 * scale, cheer.headline, layout.black, scale)
        layout.centred(y + 54, cheer.small_print, layout.black)
    layout.canvas.part("sparkles")
    for spark in range(3):
        away = 6 + (width - 128) // 9 * ((frame + spark * 2) % 5)
        for left in (x + away, x + width - 8 - away):
            layout.canvas.text(left, y + 52 + spark * 3, SPARKLE, layout.font, layout.black)

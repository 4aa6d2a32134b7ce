"""The sheet game in words, for the status line, text play and the serial stream.

`terse` leaves out what a practised listener can do without.
"""

from rollcall import calendar
from rollcall.sheet.lines import BONUS_TARGET, EXTRA, STANDARD, UPPER_LINES
from rollcall.sheet.table import DICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.sheet import Scored
    from rollcall.sheet.game import Game
    from rollcall.sheet.record import Record

_LOWER = "lower"


def title(record: "Record") -> str:
    date = record.table.date
    if record.table.seat:
        return "Pass and play."
    digits = " ".join(record.table.code)
    name = "Daily, " + calendar.spoken(date) if date else "Practice, code " + digits
    return name + under(record.game) + (", replay." if record.replay else ".")


def under(game: "Game") -> str:
    """The game's rules, to follow its name, unless they are Roll Call's own."""
    return "" if game.rules.key == STANDARD.key else ", %s rules" % game.rules.title


def rolls_left(game: "Game") -> str:
    return ("No rolls left", "1 roll left", "2 rolls left")[game.rolls_left]


def roll_prompt(game: "Game") -> str:
    """The Roll button's state: how many rolls are left, or why there is none to be had."""
    if not game.rolls_left:
        return "No rolls left: pick a line"
    return "Roll again: " + (game.why_no_roll() or rolls_left(game))


def rolled(game: "Game", terse: bool = False) -> str:
    left = (
        (" No rolls left.", " 1 left.", "")[game.rolls_left] if terse else " %s." % rolls_left(game)
    )
    return "%d %d %d %d %d." % game.dice + left


def toggled(game: "Game", die: int) -> str:
    return "%d %s." % (game.dice[die], "held" if game.holds >> die & 1 else "released")


def on_die(game: "Game", die: int) -> str:
    """Where a cursor has gone by itself."""
    return "On a %d%s." % (game.dice[die], ", held" if game.holds >> die & 1 else "")


def pointed(game: "Game", die: int, terse: bool) -> str:
    return ("" if terse else "Die %d. " % (die + 1)) + on_die(game, die)


def holding(game: "Game") -> str:
    faces = [str(game.dice[die]) for die in range(DICE) if game.holds >> die & 1]
    return "Held: %s." % " ".join(faces) if faces else "Nothing held."


def with_holds(game: "Game", terse: bool) -> str:
    return rolled(game, terse) + (" " + holding(game) if game.holds or not terse else "")


def new_round(game: "Game", terse: bool = False) -> str:
    return "Round %d. %s" % (game.round + 1, rolled(game, terse))


def position(game: "Game", terse: bool = False) -> str:
    """All that a player needs to pick a round up again."""
    return "Round %d. %s Total %d." % (game.round + 1, with_holds(game, terse), game.total)


def reading(game: "Game", line: int) -> str:
    held = game.sheet[line]
    return game.rules.names[line] + (" is open" if held is None else " holds %d" % held)


def filling(name: str, points: int) -> str:
    """The "in" stays even when terse, or "20 Fours" would be heard as 24."""
    return "%d in %s" % (points, name)


def offer(game: "Game", line: int, terse: bool = False) -> str:
    """What choosing this open line would do."""
    return ("" if terse else "Score ") + filling(game.rules.names[line], game.pays()[line] or 0)


def selected(game: "Game", line: int, terse: bool = False) -> str:
    extra = (", extra %d" if terse else ", and an extra %d") % EXTRA
    return offer(game, line, terse) + extra * game.earns_extra + "."


def paying(game: "Game") -> "list[str]":
    """The open lines in which the dice score something, the highest first."""
    pays, names = game.pays(), game.rules.names
    lines = sorted([(-(pays[line] or 0), line) for line in game.choices() if pays[line]])
    return [filling(names[line], -points) + "." for points, line in lines]


def what_scores(game: "Game") -> str:
    return " ".join(paying(game)) or "Nothing scores."


def five_alike(game: "Game") -> str:
    """Where a joker may go, and any extra that the dice earn. "" if they are neither."""
    lines, extra = _joker_lines(game), " adds an extra %d." % EXTRA
    if not lines:
        return "Five alike again! Any line" + extra if game.earns_extra else ""
    where = lines if lines != _LOWER else "a lower line"
    return "A joker! It must go in " + where + (", and" + extra if game.earns_extra else ".")


def five_alike_note(game: "Game") -> str:
    """The same for a display, in at most 25 columns."""
    lines, extra = _joker_lines(game), "extra %d" % EXTRA * game.earns_extra
    if not lines:
        return extra and "Any line: " + extra
    return "Joker: " + lines + (", " + extra if extra else " only")


def _joker_lines(game: "Game") -> str:
    """The line that a joker is held to, or _LOWER. "" if any open line may take the dice."""
    if min(game.dice) != max(game.dice) or game.over or None not in game.pays():
        return ""
    line = game.choices()[0]
    return game.rules.names[line] if line < UPPER_LINES else _LOWER


def scored(facts: "Scored", terse: bool = False) -> str:
    """A line just scored, and what came with it."""
    words = ("" if terse else "Scored ") + filling(facts.name, facts.points) + "."
    if facts.extra:
        words += " Extra %d!" % facts.extra
    return words + (" Bonus %d!" % facts.bonus if facts.bonus else "")


def ending(game: "Game") -> str:
    return "Final score %d" % game.total


def bonus_progress(game: "Game") -> str:
    if game.bonus:
        return "Bonus: %d." % game.bonus
    return "Bonus: %d of %d." % (game.upper, BONUS_TARGET)


def progress(game: "Game", replay: bool = False) -> str:
    rounds = len(game.sheet)
    return "%s %d/%d" % ("Replay" if replay else "Round", min(game.round + 1, rounds), rounds)

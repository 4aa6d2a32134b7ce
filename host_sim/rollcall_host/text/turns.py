"""What every mode with a sheet does alike: holding, rolling, and reading a sheet out."""

import copy
import re
from collections.abc import Callable, Iterable, Sequence

from rollcall.play import sheet as moves
from rollcall.play.session import Session
from rollcall.sheet import Game, IllegalMove
from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.sheet.lines import BONUS_TARGET, UPPER_LINES
from rollcall.sheet.record import Record
from rollcall.sheet.table import DICE
from rollcall.together import Together
from rollcall.words import sheet as narration
from rollcall.words import sheet_guide as guide

from ..line_names import is_a_line, line_to_fill
from .holds import dice_to_hold
from .terminal import Command, rules_and_rest, split

HELP = """\
hold 1 3: hold exactly the dice in those positions, 1 to 5 from the left
hold fives, hold faces 1 2 3 4: hold exactly the dice that show those faces
hold none: release them all
roll: roll the dice that are not held
score threes, or just threes: fill a line
what: say what the dice would score now, without the zeros
dice: say the dice again"""
BRIEF_HELP = """\
hold 1 3, hold fives: hold dice by position or by face; then roll
score threes, or just threes: fill a line
what, dice, sheet: what scores now; the dice again; the whole sheet"""
SHORT_FORMS = {
    "h": "hold",
    "keep": "hold",
    "r": "roll",
    "reroll": "roll",
    "s": "score",
    "d": "dice",
    "w": "what",
}

Sections = Sequence[tuple[str, str]]


def to_hold(game: Game, typed: str) -> set[int]:
    if not game.rolls_left:
        raise IllegalMove("no rolls left; score a line, as in: score chance")
    return dice_to_hold(typed.casefold(), game)


def hold(session: Session, record: Record | Together, typed: str) -> str:
    game = record.game
    wanted = to_hold(game, typed)
    for die in range(DICE):
        if game.held[die] != (die in wanted):
            moves.toggle(session, record, die)
    session.catch_up()
    return narration.holding(game)


def check_roll(game: Game, typed: str) -> None:
    if typed.casefold() not in ("", "again", "dice"):
        raise ValueError("roll takes no positions; first hold the dice to keep, as in: hold 1 3")
    if reason := game.why_no_roll():
        raise IllegalMove(f"can't roll: {reason}")


def with_verb(line: str, game: Game) -> str:
    """A line's bare name scores it."""
    return "score " + line if is_a_line(line, game.rules) else line


def line_named(game: Game, typed: str) -> int:
    if not typed:
        raise ValueError("name a line, as in: score threes. Type sheet to see them all")
    return line_to_fill(typed.casefold(), game.sheet, game.rules)


def check_move(game: Game, move: str) -> None:
    """Raise what making the move would, without making it."""
    trial = copy.copy(game)
    trial.sheet = game.sheet[:]
    trial.play(move)


def move_named(game: Game, typed: str) -> str:
    """The legal move in "score chance", "not chance", "hold 1 2" or "roll", or "" for no words."""
    typed = re.sub(r"^not\b", "", typed.casefold()).strip(" ?")
    if typed in ("", "that"):
        return ""
    word, rest = split(typed)
    word = SHORT_FORMS.get(word, word)
    if word == "hold":
        move = ROLL_MOVES[sum(1 << die for die in to_hold(game, rest))]
    elif word == "roll" and rest in ("", "again", "all", "all five"):
        move = ROLL_MOVES[0 if "all" in rest else game.holds]
    elif re.fullmatch(r"[0-9, ]+", typed):
        raise ValueError("say which move, as in: why hold 1 2, or why score ones")
    else:
        move = SCORE_MOVES[line_named(game, rest if word == "score" else typed)]
    check_move(game, move)
    return move


def reading(game: Callable[[], Game], say: Callable[[str], None]) -> dict[str, Command]:
    """The commands that only tell of one player's game."""
    return {
        "total": lambda _: say(f"Total {game().total}."),
        "bonus": lambda _: say(bonus(game())),
        "rules": lambda rest: say(read_out(rules(game(), rest, guide.RULES))),
        "tips": lambda _: say(read_out(guide.TIPS)),
    }


def read_out(sections: Iterable[tuple[str, str]]) -> str:
    return "\n".join(f"{heading}:\n" + text.replace(". ", ".\n") for heading, text in sections)


def open_lines(game: Game) -> list[str]:
    """The sheet in two short lines at most."""
    names = [name for name, paid in zip(game.rules.names, game.sheet, strict=True) if paid is None]
    upper = game.sheet[:UPPER_LINES].count(None)
    lines = [f"Open: {', '.join(part)}." for part in (names[:upper], names[upper:]) if part]
    if upper:
        lines[0] += " " + narration.bonus_progress(game)
    return lines


def sheet(game: Game, pays: Sequence[int | None] | None) -> str:
    """`pays` is None if there are no dice to score on this sheet."""
    lines = []
    for line, held in enumerate(game.sheet):
        if line == UPPER_LINES:
            lines.append(narration.bonus_progress(game))
        state = "open" if held is None else str(held)
        if pays and held is None:
            state += (
                ", but not to this joker" if pays[line] is None else f", would score {pays[line]}"
            )
        lines.append(f"{game.rules.names[line]}: {state}.")
    if game.extras:
        lines.append(f"Extras: {game.extras}.")
    return "\n".join([*lines, f"Total: {game.total}."])


def bonus(game: Game) -> str:
    """How the bonus stands, and what it still takes."""
    words, short = narration.bonus_progress(game), BONUS_TARGET - game.upper
    if game.bonus:
        return words
    lines = [line for line in range(UPPER_LINES) if game.sheet[line] is None]
    if short > sum(DICE * (line + 1) for line in lines):
        return f"{words} It is out of reach."
    names = ", ".join(game.rules.names[line] for line in lines)
    return f"{words} {short} more earns {game.rules.bonus}. Open: {names}."


def rules(game: Game, typed: str, usual: Sections) -> Sections:
    """The usual sections and how this game's rules differ, or only the differences asked for."""
    asked = rules_and_rest(typed)[0]
    if asked in guide.VARIANTS:
        return guide.VARIANTS[asked]
    if asked or game.rules.key not in guide.VARIANTS:
        return usual
    note = f"This game has {game.rules.title} rules. Roll Call's come first, and then what differs."
    return [("These rules", note), *usual, *guide.VARIANTS[game.rules.key]]

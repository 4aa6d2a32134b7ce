"""Prints the table in docs/developing/games.md: python -m tools.rate_rivals"""

import copy
from statistics import fmean
from typing import NamedTuple

from rollcall.coach.adviser import Adviser, finish
from rollcall.coach.rival import rival_for
from rollcall.coach.value_table import POINT
from rollcall.sheet import LINES, Game
from rollcall.sheet.table import seat_table
from rollcall.together import need_of
from rollcall.together.rivals import LEVELS, TITLES, TO_WIN
from rollcall_host.coaching import open_coach

GAMES = 2000


class Played(NamedTuple):
    game: Game
    before_last_turn: Game
    lost: float


def take_turn(adviser: Adviser, game: Game, level: str, need: int | None = None) -> float:
    """Returns what its choices cost."""
    rival, round, lost = finish(rival_for(adviser, game, level, need)), game.round, 0
    while game.round == round:
        move = rival.move(game)
        lost += adviser.coach.advise(game).cost(move)
        game.play(move)
    return lost / POINT


def copy_of(game: Game) -> Game:
    twin = copy.copy(game)
    twin.sheet = game.sheet[:]
    return twin


def play(adviser: Adviser, level: str, code: int) -> Played:
    game = Game(seat_table(f"{code:06}", LEVELS.index(level)))
    lost = sum(take_turn(adviser, game, level) for _ in LINES[1:])
    before = copy_of(game)
    return Played(game, before, lost + take_turn(adviser, game, level))


def beats(adviser: Adviser, level: str, last: Played, first: Game) -> bool:
    game = last.game
    if level in TO_WIN:
        game = copy_of(last.before_last_turn)
        take_turn(adviser, game, level, need_of([first], game))
    return game.total > first.total


def main() -> None:
    adviser = Adviser(open_coach())
    played = {level: [play(adviser, level, code) for code in range(GAMES)] for level in LEVELS}
    heads = ["Level", "Average", "Choices cost", *(f"Beats {it}" for it in TITLES), "Won by aiming"]
    print(f"| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    for level, title in zip(LEVELS, TITLES, strict=True):
        own, rates, gained = played[level], [], 0
        for others in played.values():
            pairs = list(zip(own, others[1:] + others[:1], strict=True))
            wins = sum(beats(adviser, level, last, first.game) for last, first in pairs)
            gained += wins - sum(last.game.total > first.game.total for last, first in pairs)
            rates.append(f"{wins / GAMES:.0%}")
        average, lost = fmean(it.game.total for it in own), fmean(it.lost for it in own)
        more = f"{gained:+} of {GAMES * len(LEVELS):,}" * (level in TO_WIN)
        print(f"| {title} | {average:.1f} | {lost:.1f} | {' | '.join(rates)} | {more} |")


if __name__ == "__main__":
    main()

"""Counts the presses of a typical game on each keypad, for `make bench`.

The coach chooses the moves, and a player who knows the buttons makes them by the shortest way.
"""

from collections import deque
from itertools import permutations
from pathlib import Path
from statistics import mean

from rollcall.coach import value_table
from rollcall.coach.coach import Coach
from rollcall.sheet import Game, daily_table
from rollcall_firmware.games.sheet import choosing
from rollcall_firmware.kernel.keymap import CHOOSE, HINT, NEXT, OTHER, PREVIOUS
from tests.player import Player


class Counting(Player):
    presses = 0

    def press_key(self, *arguments, **options):
        self.presses += 1
        super().press_key(*arguments, **options)

    def hold_faces(self, mask):
        """Of dice that are alike, any will do."""
        game = self.game

        def faces(holds):
            return sorted(game.dice[die] for die in range(5) if holds >> die & 1)

        changes = [holds ^ game.holds for holds in range(32) if faces(holds) == faces(mask)]
        dice = [[die for die in range(5) if change >> die & 1] for change in changes]
        orders = [order for some in dice for order in permutations(some)]
        self.tap(*[die + 1 for die in min(orders, key=self._presses_for)])

    def _presses_for(self, order):
        game, at, presses = self.game, self.app.screen.pointer, len(order)
        before = game.holds
        for die in order if self.app.keymap.cursor else ():
            presses += min((die - at) % 5, (at - die) % 5)
            game.holds ^= 1 << die
            at = choosing.next_die(game, die) if game.holds >> die & 1 else die
        game.holds = before
        return presses

    def fill(self, line):
        self.do(CHOOSE) if self.app.screen.choosing else self.open_sheet()
        self.confirm(line)

    def confirm(self, line, count=None):
        """From the line that is selected. With a count, on the scorepad with no dice."""
        game, screen = self.game, self.app.screen
        ways = deque([(screen.view.cursor, ())])
        while ways[0][0] != line:
            at, way = ways.popleft()
            ways.append((choosing.next_line(game, at, 1), (*way, NEXT)))
            ways.append((choosing.next_line(game, at, -1), (*way, PREVIOUS)))
            ways.append((choosing.line_across(game, at), (*way, OTHER)))
        for action in (*ways[0][1], HINT if count == 0 else CHOOSE):
            self.do(action)
        if count and line < 6:
            self.tap(count)
        if count == 5:
            self.do(CHOOSE)


def best_moves(date):
    with Path(value_table.PATH).open("rb") as file:
        coach, game = Coach(file), Game(daily_table(*date))
        while not game.over:
            list(coach.solve(game))
            game.play(coach.advise(game).best.move)
    return game.moves


def presses(build, date):
    """From the first roll of that date's Daily to its result. A long press counts as one."""
    player = Counting(build, date, settings={"animation": 0})
    player.app.layout.canvas.show = lambda **_: None  # pixels are slow
    player.choose("Daily")
    player.presses = 0
    for move in best_moves(date):
        if move.isupper():
            player.fill(ord(move) - ord("A"))
            continue
        # The same faces in other places would roll other dice, so only the count is taken.
        player.hold_faces(int(move, 32))
        player.game.holds = int(move, 32)
        player.roll()
    assert player.screen == "SheetResult"
    return player.presses


def typical(build, days=30):
    return mean(presses(build, (2027, 1, 1 + day)) for day in range(days))


def _on_the_pad(build, date, quick):
    """The turns of that date's Daily, entered on the scorepad. `quick` puts the line first."""
    player = Counting(build, date)
    player.app.layout.canvas.show = lambda **_: None
    player.choose("Scorepad")
    player.choose("Start")
    player.presses, game = 0, Game(daily_table(*date))
    for move in best_moves(date):
        dice, extra = game.dice, game.earns_extra
        game.play(move)
        if move.isupper():
            line = ord(move) - ord("A")
            count = dice.count(line + 1) if line < 6 else int(bool(game.sheet[line]))
            if quick and not extra and (line < 6 or line in game.rules.fixed or not count):
                player.open_sheet()
                player.confirm(line, count)
            else:
                player.enter_faces(sorted(dice))
                player.confirm(line)
    assert player.game.total == game.total
    return player.presses / len(game.sheet)


def pad_turn(build, quick, days=30):
    return mean(_on_the_pad(build, (2027, 1, 1 + day), quick) for day in range(days))

"""Simulated players for the cards game, and the figures in docs/developing/games.md.

    python tools/cards_bots.py [--games N]    the figures
    python tools/cards_bots.py speeds         fit the launch speeds in physics.py

A bot presses at the moment that a marker first crosses its target, plus a normal error.
Everything is seeded, so the same command prints the same figures.
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import fmean, pstdev

from rollcall.cards import hand, physics, throws
from rollcall.cards.options import CARD_NAMES, CARDS, Options
from rollcall.cards.record import Record, seed_from
from rollcall.cards.rules import Game

# Gives the aim and strength of a throw meant for a card.
Hand = Callable[[random.Random, Record, int], tuple[int, int]]
# Gives the card to throw at next, or None to take the score.
Plan = Callable[[Game], int | None]

MATERIALS = tuple(f"334{weight}{surface}1" for weight in "pm" for surface in "fwt")


def timed(error_ms: float) -> Hand:
    def press(rng: random.Random, target: int, step_ms: int, top: int) -> int:
        return hand.sweep(round(rng.gauss(target * step_ms, error_ms)), step_ms, top)

    def throw(rng: random.Random, record: Record, card: int) -> tuple[int, int]:
        top = hand.top_strength(record.options.cards)
        return (
            press(rng, hand.STRAIGHT, hand.AIM_STEP_MS, hand.MOST_AIM),
            press(rng, hand.strength_for(card), hand.STRENGTH_STEP_MS, top),
        )

    return throw


def stepped(rng: random.Random, record: Record, card: int) -> tuple[int, int]:
    return hand.scatter(record.seed, record.game.throws, hand.STRAIGHT, hand.strength_for(card))


def at_random(rng: random.Random, record: Record, card: int) -> tuple[int, int]:
    return rng.randint(0, hand.MOST_AIM), rng.randint(0, hand.top_strength(record.options.cards))


def fixed(aim: int, strength: int) -> Hand:
    return lambda rng, record, card: (aim, strength)


def cautious(game: Game) -> int | None:
    """Take the first score."""
    return None if game.round.score else game.round.card


def thrifty(game: Game) -> int | None:
    """Once the card has a score, spend the other throws on a head start."""
    round = game.round
    if not round.score:
        return round.card
    return round.card + 1 if round.card + 1 < game.options.cards else None


def greedy(game: Game) -> int | None:
    """Throw on at a card until it has a 5, and then for a head start."""
    return game.round.card if game.round.score < 5 else thrifty(game)


@dataclass
class Tally:
    records: list[Record] = field(default_factory=list)
    throws_at_dice: int = 0  # made while a die lay on the card
    knock_offs: int = 0

    @property
    def wins(self) -> float:
        return fmean(record.game.total > 0 for record in self.records)

    @property
    def winning_total(self) -> float:
        return fmean([record.game.total for record in self.records if record.game.total] or [0])


def play(throw: Hand, plan: Plan, games: int, code: str = "334pw1", seed: int = 1) -> Tally:
    rng, tally = random.Random(seed), Tally()
    for _ in range(games):
        record = Record(CARDS, Options(code), seed_from(rng.randbytes(8)))
        game = record.game
        while not game.over:
            round, card = game.round, plan(game)
            if card is None:
                record.take()
                continue
            throws.throw(record, *throw(rng, record, card))
            tally.throws_at_dice += any(die.card == round.card for die in round.before)
            tally.knock_offs += any(
                old.card == round.card != new.card for old, new in round.moved()
            )
        tally.records.append(record)
    return tally


@dataclass
class Landings:
    """Single throws onto an empty table. Lengths are in millimetres."""

    on_card: float
    distance: float
    spread: float  # the root mean square distance from the mean resting place
    rebound: float  # the height of the first bounce
    gaps: float  # the share of throws that a gap deflected
    faces: Counter[int]


def landings(throw: Hand, card: int, count: int, code: str = "334pw1") -> Landings:
    rng = random.Random(card)
    dice, rebounds, gaps = [], [], []
    for _ in range(count):
        record = Record(CARDS, Options(code), seed_from(rng.randbytes(8)))
        flight, rebound = throws.launch(record, *throw(rng, record, card)), 0
        while flight.step():
            if flight.event:
                rebound = max(rebound, flight.poses()[0][2])
        dice.append(flight.finish()[0])
        rebounds.append(rebound)
        gaps.append(flight.event == physics.GAP)
    xs, ys = [die.x / hand.MM for die in dice], [die.y / hand.MM for die in dice]
    return Landings(
        fmean(die.card == card for die in dice),
        fmean(xs),
        (pstdev(xs) ** 2 + pstdev(ys) ** 2) ** 0.5,
        fmean(rebounds),
        fmean(gaps),
        Counter(die.face for die in dice),
    )


def fit_speeds() -> None:
    """Print the speeds that make hand.reach() true. A change would need a new record format."""
    for code in MATERIALS:
        row, speeds = Options(code).changed(2, "8"), [0]
        for strength in range(10, 80, 10):
            low, high = 0, 2400
            while high - low > 1:
                middle = (low + high) // 2
                throws = (
                    physics.Throw(row, seed, 0, [], hand.STRAIGHT, middle) for seed in range(300)
                )
                distance = fmean(throw.finish()[0].x for throw in throws) / hand.MM
                low, high = (middle, high) if distance < hand.reach(strength) else (low, middle)
            speeds.append(high)
        print(f'    "{code[3:5]}": {tuple(speeds)},')


def print_figures(games: int) -> None:
    print("| Hand | Cautious | Thrifty | Greedy |\n|---|---|---|---|")
    hands = {f"Presses err by {ms} ms": timed(ms) for ms in (0, 25, 50, 75, 100)}
    for name, throw in (hands | {"Steps": stepped, "Random presses": at_random}).items():
        tallies = [play(throw, plan, games) for plan in (cautious, thrifty, greedy)]
        print(f"| {name} |", *(f"{t.wins:.1%}, {t.winning_total:.1f} |" for t in tallies))

    inputs = range(hand.strength_for(0) - 2, hand.strength_for(4))
    best = max(play(fixed(hand.STRAIGHT, s), cautious, games // 10).wins for s in inputs)
    print(f"\nThe best single aim and strength, used for every throw, wins {best:.1%}.")
    tally = play(timed(50), greedy, games)
    print(f"Knock-offs: {tally.knock_offs} in {tally.throws_at_dice} throws at an occupied card.")
    lengths = [len(record.text()) for record in tally.records]
    print(f"Records: {fmean(lengths):.0f} characters on average, {max(lengths)} at most.\n")

    print("| Card |", *(f"{name} |" for name in CARD_NAMES))
    print("|---" * 9 + "|")
    hits = (landings(timed(50), card, games, "338pw1").on_card for card in range(8))
    print("| Throws that stop on it |", *(f"{share:.0%} |" for share in hits))

    print("\n| Die, surface | First bounce | Spread | Deflected by a gap | Wins |")
    print("|---" * 5 + "|")
    for code in MATERIALS:
        options, exact = Options(code), landings(timed(0), 0, games, code)
        gaps = landings(timed(50), 0, games, code).gaps
        print(
            f"| {options.weight}, {options.surface} | {exact.rebound:.0f} mm",
            f"| {exact.spread:.0f} mm | {gaps:.0%}",
            f"| {play(timed(50), cautious, games, code).wins:.0%} |",
        )

    print("\n| Face |", *(f"{face} |" for face in range(1, 7)))
    print("|---" * 7 + "|")
    for name, throw in (("One exact throw", timed(0)), ("Random throws", at_random)):
        faces = landings(throw, 0, 6 * games).faces
        print(f"| {name} |", *(f"{faces[face]} |" for face in range(1, 7)))

    print("\n| Option | Wins |\n|---|---|")
    for name, code in (("Default", "334pw1"), ("1 die", "134pw1"), ("6 throws", "364pw1")):
        print(f"| {name} | {play(timed(50), greedy, games, code).wins:.0%} |")
    print(f"| 8 cards | {play(timed(50), greedy, games, '338pw1').wins:.0%} |")


def main() -> None:
    parser = argparse.ArgumentParser(description="Simulated players for the cards game.")
    parser.add_argument("task", nargs="?", choices=("figures", "speeds"), default="figures")
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    args = parser.parse_args()
    if args.task == "speeds":
        fit_speeds()
    else:
        print_figures(args.games)


if __name__ == "__main__":
    main()

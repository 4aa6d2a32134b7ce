"""A game of Cards or Table, as the page draws it. Lengths are in millimetres."""

from rollcall.cards import entries, hand
from rollcall.cards.options import CARD_NAMES, CARDS
from rollcall.play import BY_KEY
from rollcall.play.cards import seated
from rollcall.words import capital
from rollcall.words import cards as narration
from rollcall.words.cards_standings import summary

from ..playing import in_progress, position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.cards.record import Record
    from rollcall.cards.rules import Die, Game, Round

    from ..visit import Data, Visit


def named(visit: "Visit", record: "Record") -> "Record":
    """A record's text has no names, and a player may have been renamed since its last move."""
    players = seated(visit.session, record)
    if players:
        record.game.called = [player.called for player in players]
    return record


def cards_game(visit: "Visit", mode: str) -> "Data | None":
    record = in_progress(visit, mode)
    return view(visit, named(visit, record)) if record else None


def view(visit: "Visit", record: "Record") -> "Data":
    game, options = record.game, record.options
    return {
        "mode": record.mode,
        "at": position(visit, record),
        "title": BY_KEY[record.mode].title,
        "subtitle": summary(options),
        "player": visit.whose if options.players == 1 else "",
        "cards": CARD_NAMES[: options.cards],
        "weight": options.weight,
        "surface": options.surface,
        "seats": seats(game),
        "seat": game.round.player,
        "over": game.over,
        "throwsLeft": game.throws_left,
        "throwsLeftWords": narration.throws_left(game),
        "lying": lying(game.round, game.round.dice if game.over else game.staying()),
        "prompt": narration.prompt(record),
        "position": narration.position(record),
        "canUndo": record.mode != CARDS and bool(record.moves),
        "movable": [] if record.mode == CARDS else _movable(record),
    }


def seats(game: "Game") -> "list[Data]":
    """Each player's scores, with 0 for a lost round, and any head start on their next card."""
    return [
        {
            "name": game.called[player],
            "scores": row,
            "banked": 0 if 0 in row else game.head_starts[player],
            "total": sum(row),
        }
        for player, row in enumerate(game.scores)
    ]


def counts(round: "Round", die: "Die") -> bool:
    return die.card == round.card or die.ahead and die.card == round.card + 1


def lying(round: "Round", dice: "list[Die]") -> "Data":
    return {
        "card": round.card,
        "score": round.score,
        "headStart": round.head_start,
        "dice": [
            {
                "card": die.card,
                "face": die.face,
                "x": die.x // hand.MM,
                "y": die.y // hand.MM,
                "counts": counts(round, die),
            }
            for die in dice
        ],
    }


def _movable(record: "Record") -> "list[Data]":
    return [
        {"name": capital(narration.die_name(die)), "card": die.card, "face": die.face}
        for die in entries.movable(record)
    ]


def cards_reach(visit: "Visit", cards: int) -> "Data":
    """The table's measures, and every aim and strength that a throw can have."""
    return {
        "firstCard": hand.FIRST_CARD,
        "cardLength": hand.CARD_LENGTH,
        "cardWidth": hand.CARD_WIDTH,
        "dieSize": hand.DIE_SIZE,
        "tileSize": hand.TILE_SIZE,
        "handHeight": hand.HAND_HEIGHT,
        "straight": hand.STRAIGHT,
        "aimSlope": hand.AIM_SLOPE,
        "forCard": [hand.strength_for(card) for card in range(cards)],
        "aims": [narration.aim(aim) for aim in range(hand.MOST_AIM + 1)],
        "strengths": [
            {"words": narration.strength(strength, cards), "reach": hand.reach(strength)}
            for strength in range(hand.top_strength(cards) + 1)
        ],
    }

"""A game of Cards or Table in words, for the display, the voice and text play."""

from rollcall.cards import hand
from rollcall.cards.options import CARD_NAMES, CARDS
from rollcall.cards.rules import OFF

from . import sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.cards.record import Record
    from rollcall.cards.rules import Die, Game


def die_name(die: "Die") -> str:
    if die.card == OFF:
        return "the miss"
    return "the %s on the %s" % (die.face or "die", CARD_NAMES[die.card])


def landing(record: "Record") -> str:
    """Where the latest die stopped. In Cards, a miss says which way to correct."""
    round = record.game.last
    die = round.dice[-1]
    if die.card != OFF:
        return "On the %s%s." % (CARD_NAMES[die.card], ", %d" % die.face if die.face else "")
    if record.mode != CARDS:
        return "Miss."
    beside = (die.x // hand.MM - hand.FIRST_CARD) // hand.CARD_LENGTH
    words = ["short"] if beside < round.card else []
    if beside > round.card + die.ahead or beside >= record.options.cards:
        words = ["long"]
    if abs(die.y) > hand.CARD_WIDTH * hand.MM // 2:
        words.append("wide left" if die.y < 0 else "wide right")
    return sentence(" and ".join(words))


def knock(old: "Die", new: "Die") -> str:
    if old.card == new.card != OFF:
        return "Knocked %s to a %s." % (die_name(old), new.face or "new face")
    words = []
    if old.card != OFF:
        words.append("Knocked the %s off the %s." % (old.face or "die", CARD_NAMES[old.card]))
    if new.card != OFF:
        words.append("Knocked a %s on to the %s." % (new.face or "die", CARD_NAMES[new.card]))
    return " ".join(words)


def round_end(game: "Game") -> str:
    """What the latest move settled, or "" if its round goes on."""
    round = game.last
    if not round.ended:
        return ""
    name = CARD_NAMES[round.card]
    if not round.score:
        out = " %s lost." % game.called[round.player] if game.options.players > 1 else ""
        spent = "No throws left in the game. " * (round.dice[-1].card != OFF)  # for a repeat
        return "%sNo score on the %s.%s" % (spent, name, out)
    ahead = " Head start %d." % round.head_start if round.head_start else ""
    return "%s scores %d.%s" % (name, round.score, ahead)


def outcome(record: "Record") -> str:
    """All that the latest move did."""
    game = record.game
    words = []
    if record.thrown_last:
        words = [landing(record)] + [knock(old, new) for old, new in game.last.moved()]
    return " ".join(words + [round_end(game)]).rstrip()


def moved(record: "Record", old: "Die", die: int) -> str:
    """A moved die just entered in Table, which lay like `old`, and what that settled."""
    game = record.game
    return ((knock(old, game.last.dice[die]) or "No move.") + " " + round_end(game)).rstrip()


def throws_left(game: "Game") -> str:
    return "1 throw left" if game.throws_left == 1 else "%d throws left" % game.throws_left


def choices(record: "Record") -> str:
    """What may be done besides a plain throw."""
    game = record.game
    round = game.round
    if game.over:
        return ending(game) + "."
    if round.again:
        return "Throw that die again."
    words = ["Take %d, or throw on." % round.score] if round.score else []
    if round.head_start:
        words.append("Head start %d." % round.head_start)
    reused = game.reused()
    if reused and record.mode != CARDS and record.options.dice > 1:
        words.append("Throw %s again." % die_name(reused))
    return " ".join(words)


def prompt(record: "Record") -> str:
    """Whose turn it is, and what they may do."""
    game = record.game
    if game.over:
        return choices(record)
    who = game.called[game.round.player] + ". " if record.options.players > 1 else ""
    name = CARD_NAMES[game.round.card]
    return ("%s%s, %s. %s" % (who, name, throws_left(game), choices(record))).rstrip()


def position(record: "Record") -> str:
    """All that a player needs to pick a game up again."""
    game = record.game
    if game.over:
        return prompt(record)
    lying = ["On the %s, %s." % (CARD_NAMES[d.card], d.face or "a die") for d in game.on_cards()]
    total = "Total %d." % sum(game.scores[game.round.player])
    return " ".join([prompt(record)] + lying + [total])


def ending(game: "Game") -> str:
    return "Final score %d" % game.total if game.total else "Game lost"


def aim(value: int) -> str:
    off = value - hand.STRAIGHT
    return "Aim %d %s." % (abs(off), "left" if off < 0 else "right") if off else "Aim straight."


def strength(value: int, cards: int) -> str:
    """A strength, and where it sends a die on average."""
    card = hand.card_reached(value)
    if not 0 <= card < cards:
        return "Strength %d, %s." % (value, "short" if card < 0 else "long")
    off = value - hand.strength_for(card)
    nudge = " %s %d" % ("minus" if off < 0 else "plus", abs(off)) if off else ""
    return "Strength %d, %s%s." % (value, CARD_NAMES[card], nudge)

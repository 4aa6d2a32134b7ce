"""Reads what a player types about a throw, a die or the options. ValueError says what is wrong."""

import re

from rollcall.cards import entries, hand
from rollcall.cards.options import CARD_NAMES, CHOICES, Options
from rollcall.cards.record import Record
from rollcall.cards.rules import OFF
from rollcall.words import cards as narration

MOVE_WORDS = ("move", "moved", "knock", "knocked")

_CARDS = {name.lower(): card for card, name in enumerate(CARD_NAMES)}
_CARDS |= {"j": 0, "q": 1, "k": 2, "a": 3}
_PLACES = _CARDS | {"miss": OFF, "missed": OFF, "m": OFF, "off": OFF}
_PIPS = {"10": 4, "9": 5, "8": 6, "7": 7}  # no face is so high, so these can only be cards
_FILLERS = ("the", "on", "onto", "at", "from")
_OPTION_NAMES = {"die": "dice", "throw": "throws", "card": "cards", "player": "players"}


def words_of(line: str) -> list[str]:
    words = re.findall(r"[^\W\d_]+|-?[0-9]+|\d|\?", line.casefold())
    return [word for word in words if word not in _FILLERS]


def names_a_place(word: str) -> bool:
    return word in _PLACES or word in _PIPS


def _is_number(word: str) -> bool:
    return re.fullmatch(r"-?[0-9]{1,9}", word) is not None


def _take_place(words: list[str], options: Options) -> int | None:
    if not words or not names_a_place(words[0]):
        return None
    place = (_PLACES | _PIPS)[words.pop(0)]
    if place >= options.cards:
        raise ValueError(f"the {CARD_NAMES[place]} is not in this game of {options.cards} cards")
    return place


def _take_face(words: list[str]) -> int:
    """The face, or 0 if none is given."""
    if not words or not _is_number(words[0]):
        return 0
    if not 1 <= int(words[0]) <= 6:
        raise ValueError("a face is 1 to 6")
    return int(words.pop(0))


def _need_face(place: int, face: int, card_in_play: int) -> None:
    if not face and card_in_play <= place <= card_in_play + 1:
        raise ValueError(f"give the face too, as in: {CARD_NAMES[place].lower()} 4")


def is_a_move(words: list[str]) -> bool:
    """Whether this is about a die already lying, such as `jack 6 off`, and not a new throw."""
    return words[0] in MOVE_WORDS or "to" in words or "off" in words[1:]


def enter(record: Record, words: list[str]) -> None:
    """A real throw: `jack 4`, `king` or `miss`."""
    words = list(words)
    place = _take_place(words, record.options)
    face = _take_face(words)
    if place is None or words:
        raise ValueError("a throw is a card and a face, or a miss, as in: jack 4")
    if not record.game.over:
        _need_face(place, face, record.game.round.card)
    entries.enter(record, place, face)


def move(record: Record, words: list[str]) -> str:
    """`move jack 6 off`, `move miss to jack 3` or `move jack 6 to 2`. Return the narration."""
    words = [word for word in words if word not in MOVE_WORDS]
    dice = entries.movable(record)
    if not dice:
        raise ValueError("no die is lying on the table to be moved")
    place, face = _take_place(words, record.options), _take_face(words)
    words = [word for word in words if word != "to"]
    new_place, new_face = _take_place(words, record.options), _take_face(words)
    if words or place is None and not face:
        raise ValueError("say which die and where it lies now, as in: move jack 6 off")
    fitting = [
        number
        for number, die in enumerate(dice)
        if place in (None, die.card)
        and (face in (0, die.face) or place is not None and not die.face)
    ]
    earlier = [number for number in fitting if number < len(dice) - 1] or fitting
    if len({(dice[number].card, dice[number].face) for number in earlier}) != 1:
        lying = ", ".join(narration.die_name(die) for die in dice)
        raise ValueError(f"{'more than one' if earlier else 'no'} die fits that; there is {lying}")
    old = dice[earlier[0]]
    if new_place is None:
        new_place = old.card if new_face else OFF
    _need_face(new_place, new_face, record.game.last.card)
    entries.move(record, earlier[0], new_place, new_face)
    return narration.moved(record, old, earlier[0])


def setting(record: Record, words: list[str]) -> tuple[int, int]:
    """The aim and strength in `queen`, `21`, `queen 2 left`, or no words at all."""
    words, aim = list(words), hand.STRAIGHT
    for side, sign in (("left", -1), ("right", 1)):
        if words[-1:] == [side] and words[-2:-1] and _is_number(words[-2]):
            steps = int(words[-2])
            if not 0 <= steps <= hand.STRAIGHT:
                raise ValueError(f"aim 0 to {hand.STRAIGHT} steps to the left or right")
            aim += sign * steps
            del words[-2:]
    strength, top = (
        hand.strength_for(record.game.round.card),
        hand.top_strength(record.options.cards),
    )
    if words and words[0] in _CARDS:
        strength = hand.strength_for(_take_place(words, record.options) or 0)
    elif words and _is_number(words[0]):
        strength = int(words.pop(0))
    if words:
        raise ValueError("name a card or a strength, and any aim, as in: throw queen 2 left")
    if not 0 <= strength <= top:
        raise ValueError(f"strength is 0 to {top}; {hand.strength_for(0)} reaches the Jack")
    return aim, strength


def names_an_option(word: str) -> bool:
    return any(word == name or word in values and not word.isdigit() for name, values in CHOICES)


def options_in(options: Options, words: list[str]) -> Options:
    """The options after words such as `2 players metal`, `cards 6` or `default`."""
    names = [name for name, _ in CHOICES]
    words = [_OPTION_NAMES.get(word, word) for word in words if word != "and"]
    while words:
        word = words.pop(0)
        owners = [option for option, (_, values) in enumerate(CHOICES) if word in values]
        if word == "default":
            options = Options()
        elif word in names and words:
            options = options.changed(names.index(word), words.pop(0))
        elif _is_number(word) and words and words[0] in names:
            options = options.changed(names.index(words.pop(0)), word)
        elif owners and not word.isdigit():
            options = options.changed(owners[0], word)
        else:
            raise ValueError(f"{word[:20]!r} is not an option and its value; type options for them")
    return options

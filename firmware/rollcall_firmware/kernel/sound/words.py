"""Narration as the names of clips."""

# Silences are clips too: between two numbers, at a comma, and at the end of a sentence.
GAP, COMMA, STOP = "_", ",", "."
LETTER_A = "ay"  # a button's name; the clip "a" is the article
# Recorded whole, because they are clearer and quicker that way.
PHRASES = (
    "three of a kind",
    "four of a kind",
    "full house",
    "small run",
    "large run",
    "roll call",
    "rolls left",
    "roll left",
)
UNITS: "tuple[str, ...]" = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
UNITS += ("nine", "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen")
UNITS += ("seventeen", "eighteen", "nineteen")
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def split(text: str) -> "list[str]":
    """The clips to play, in order. A word that has no clip is listed like any other."""
    if "A" in text:
        text = " ".join([_lettered(token) for token in text.split()])
    text = text.lower().replace("%", " percent")
    for phrase in PHRASES:
        if phrase in text:
            text = text.replace(phrase, phrase.replace(" ", "~"))
    names: "list[str]" = []
    after_number = False
    for token in text.split():
        word = token.rstrip(".,:;!?")
        digits = word.lstrip("+-")
        number = bool(digits) and not digits.replace(".", "", 1).strip("0123456789")
        if number:
            if after_number:
                names.append(GAP)
            if digits != word:
                names.append("minus" if word[0] == "-" else "plus")
            _add_number(names, digits)
        elif word:
            names.extend([part.replace("~", " ") for part in word.split("-") if part])
        after_number = number and word == token
        if word != token and names:
            names.append(COMMA if token[-1] in ",:;" else STOP)
    while names and names[-1] in (COMMA, STOP):
        names.pop()
    return names


def _lettered(token: str) -> str:
    """A capital A that stands alone is the letter, so no sentence may begin with the article."""
    return LETTER_A + token[1:] if token.rstrip(".,:;!?") == "A" else token


def _add_number(names: "list[str]", digits: str) -> None:
    whole, point, fraction = digits.partition(".")
    if whole.startswith("0") or len(whole) > 6:  # such as a code
        names.extend([UNITS[int(digit)] for digit in whole])
    elif 2010 <= int("0" + whole) < 2100:  # a year, which is clearer as "twenty twenty-six"
        names.append("twenty")
        _add_whole(names, int(whole) % 100)
    elif whole:
        _add_whole(names, int(whole))
    if point:
        names.append("point")
        names.extend([UNITS[int(digit)] for digit in fraction])


def _add_whole(names: "list[str]", number: int) -> None:
    for size, name in ((1000, "thousand"), (100, "hundred")):
        if number >= size:
            _add_whole(names, number // size)
            names.append(name)
            number %= size
    if number >= 20:
        names.append(TENS[number // 10 - 2])
        number %= 10
    if number:
        names.append(UNITS[number])

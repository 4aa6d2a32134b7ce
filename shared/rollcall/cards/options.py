"""The two modes, and the options that a game is played with."""

CARDS = "cards"
TABLE = "table"

CARD_NAMES = ("Jack", "Queen", "King", "Ace", "Ten", "Nine", "Eight", "Seven")

# Each option's name and its values, the default first. In a code, a value is its first character.
CHOICES = (
    ("dice", ("3", "1")),
    ("throws", ("3", "4", "5", "6")),
    ("cards", ("4", "5", "6", "7", "8")),
    ("weight", ("plastic", "metal")),
    ("surface", ("wood", "felt", "tile")),
    ("players", ("1", "2", "3", "4")),
)
DEFAULT_CODE = "334pw1"
SETS = 960  # of options
HIGHEST = 48  # total, with every card

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"  # of records and bests


class Options:
    """Made from a code of one character an option, such as "334pw1", or raises ValueError."""

    def __init__(self, code: str = DEFAULT_CODE) -> None:
        if len(code) != len(CHOICES):
            raise ValueError("the options are not well formed")
        self.code = code
        self.values: "list[str]" = []
        self.number = 0  # its place among all SETS
        for letter, (name, values) in zip(code, CHOICES):
            place = "".join([value[0] for value in values]).find(letter)
            if place < 0:
                raise ValueError("the option %s can't be %s" % (name, letter))
            self.values.append(values[place])
            self.number = self.number * len(values) + place
        self.dice, self.throws, self.cards = int(code[0]), int(code[1]), int(code[2])
        self.weight, self.surface = self.values[3:5]
        self.players = int(code[5])

    def changed(self, option: int, value: str = "") -> "Options":
        """These options with one of CHOICES set to a value, or else to its next one."""
        name, values = CHOICES[option]
        value = value or values[(values.index(self.values[option]) + 1) % len(values)]
        if value not in values:
            raise ValueError("%s can be %s or %s" % (name, ", ".join(values[:-1]), values[-1]))
        return Options(self.code[:option] + value[0] + self.code[option + 1 :])


def numbered(number: int) -> Options:
    """The options whose `number` this is."""
    code = ""
    for _, values in reversed(CHOICES):
        code = values[number % len(values)][0] + code
        number //= len(values)
    return Options(code)

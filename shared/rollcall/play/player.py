"""One of the people who share a handheld, and what to call them."""

# What the fonts, which are ASCII, show for each character from U+00C0 on.
_PLAIN = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty"


GUEST = 0  # the id of a seat that is none of the players': a visitor's in Cards, or a rival's


class Player:
    def __init__(self, id: int, name: str, number: int = 0) -> None:
        self.id = id
        self.name = name  # "" until one is given
        self.number = number or id % 10
        self.rival = bool(name) and id == GUEST  # whose name is its level, which has clips
        self.spoken = name if self.rival else "Player %d" % self.number

    def plain(self) -> "tuple[int, str, int]":
        return self.id, self.name, self.number

    @property
    def called(self) -> str:
        return self.name or self.spoken

    @property
    def shown(self) -> str:
        """As a handheld's fonts can write it."""
        codes = [ord(letter) for letter in self.name]
        if not all(code < 127 or 192 <= code < 256 for code in codes):
            return self.spoken
        return "".join([chr(c) if c < 127 else _PLAIN[c - 192] for c in codes]) or self.spoken

    def brief(self, letters: int) -> str:
        """The same in so many letters at most. A number is never what is cut off."""
        shown = self.shown
        if shown == self.spoken and shown[-1].isdigit() and len(shown) > letters:
            return shown[: letters - 1 if self.rival else 1] + shown[-1]
        return shown[:letters]

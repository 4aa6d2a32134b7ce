"""Gives the games of an export, or a link, to the right player. It never guesses who that is."""

from rollcall import calendar

from .exports.claims import claims_of
from .exports.rows import Row
from .giving import Giving
from .outcome import Outcome
from .people import ME
from .records import LINKED, device_for
from .text import tidy
from .whose import Unsure, whose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.sheet.record import Record

    from .exports.claims import Claim
    from .keeping import Keeper


class Part:
    """The games that one exporter has signed."""

    def __init__(self, signature: str, claims: "list[Claim]") -> None:
        self.signature, self.claims = signature, claims
        self.chosen = ""  # the name that the user gives them, if any


class Export:
    """A file on its way in."""

    def __init__(self, rows: "Sequence[Row]", today: "calendar.Date") -> None:
        self.claims, self._refused = claims_of(rows, calendar.day_number(today))
        self.count = len(rows)
        self.parts: "list[Part]" = []
        by_signature: "dict[str, Part]" = {}
        for claim in self.claims:
            signature = claim.row.player
            if signature not in by_signature:
                same = [it for it in self.parts if it.signature.lower() == tidy(signature).lower()]
                by_signature[signature] = same[0] if same else Part(tidy(signature), [])
                self.parts += [by_signature[signature]] * (not same)
            by_signature[signature].claims.append(claim)

    def choose(self, name: str) -> None:
        """The user says whose all the games are."""
        self.parts = [Part("", list(self.claims))] * bool(self.claims)
        for part in self.parts:
            part.chosen = name

    def question(self, keeper: "Keeper") -> "tuple[Part, str] | None":
        """A part whose player must be `chosen` before take_in(), and why."""
        for part in self.parts:
            try:
                if not part.chosen:
                    whose(keeper, part.claims, part.signature)
            except Unsure as why:
                return part, str(why)
        return None

    def take_in(self, keeper: "Keeper") -> Outcome:
        outcome, people = Outcome(), keeper.people
        for row, cause in self._refused:
            outcome.refuse(row, cause)
        for part in self.parts:
            if part.chosen:
                player = people.said(part.chosen)
            else:
                player, name = whose(keeper, part.claims, part.signature)
                player = player or people.new(name)
                if name and not people.is_real(player) and player != ME:
                    people.relabel(player, name)
            Giving(keeper, player, bool(part.chosen), outcome).give(part.claims)
        outcome.namesakes = people.take_notes()
        return outcome


def export_of(record: "Record") -> Export:
    """A game that has come as a link."""
    text, date = record.text(), calendar.iso(record.date) if record.date else ""
    cells = ["rc-%s-%d" % (device_for(text), LINKED), date, str(record.game.total), text]
    return Export([Row("the link", cells + [""] * 4)], record.date or (calendar.FIRST_YEAR, 1, 1))

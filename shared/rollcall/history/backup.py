"""One file of everyone and everything. docs/developing/history.md has the format.

An unfinished game that can't be resumed on a device is kept for that device's next backup.
"""

from rollcall import calendar
from rollcall.play.session import FIRST

from . import people_stored
from .exports import BadFile
from .exports.claims import claims_of
from .exports.rows import Row, is_format, text_of
from .exports.writing import date_of
from .keeping import Keeper
from .records import SET_ASIDE
from .text import to_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall.play.session import Session

    from .exports.claims import Claim
    from .game import Game
    from .household import Household
    from .people import Normalize

FORMAT = "rollcall-backup-1"  # which no reader of exports takes for one
# fmt: off
SETTINGS = ("speech", "voice", "volume", "sounds", "trainer", "limit", "animation", "large",
            "contrast", "press", "steps", "rules", "theme", "onetap", "nokeys", "audible")
# fmt: on
_GAME = '\n{"id": "%s", "date": %s, "score": %d, "record": %s, "players": %s%s}'


def write(keeper: Keeper, household: "Household", session: "Session") -> "tuple[str, int]":
    """The file, in ASCII, and how many games it has."""
    people = keeper.people
    waiting = {it.player: people.person(it.player).waiting for it in people.on(household.device)}
    for member in people.on(household.device):
        people.person(member.player).wait(household.unfinished(member.id))
    told = people_stored.plain(people, keeper.players())
    for player, before in waiting.items():
        people.person(player).waiting = before
    listed, taken_from = {each["player"] for each in told["players"]}, keeper.taken_from()

    def more(game: "Game") -> str:
        if game.fault:
            return ', "standing": "%s"' % SET_ASIDE
        before = sorted(set(taken_from.get(game.number, ())) & listed)
        return ', "taken_from": %s' % to_json(before) if before else ""

    lines = [
        _GAME
        % (
            game.id,
            to_json(date_of(game.day)),
            game.total,
            to_json(game.record),
            to_json(game.players),
            more(game),
        )
        for game in keeper.games()
    ]
    settings = {key: session.setting(key) for key in SETTINGS if session.get(key, FIRST)}
    head = (
        '{"format": "%s", "device": "%s", "settings": %s,\n"homes": %s,\n"players": [%s\n],\n'
        % (
            FORMAT,
            household.device,
            to_json(settings),
            to_json(told["homes"]),
            ",".join(["\n" + to_json(each) for each in told["players"]]),
        )
    )
    return '%s"games": [%s\n]}\n' % (head, ",".join(lines)), len(lines)


def is_backup(parsed: "Any") -> bool:
    """Raises BadFile for one in a later format."""
    return isinstance(parsed, dict) and is_format(text_of(parsed.get("format")), FORMAT)


class Backup(Keeper):
    """A backup on its way in. Each of its games has the players that the file gives it."""

    def __init__(self, parsed: "Any", today: "calendar.Date", normalize: "Normalize") -> None:
        """Raises BadFile."""
        super().__init__(normalize)
        try:
            people_stored.load(self.people, parsed)
        except ValueError as error:
            raise BadFile("the backup's list of players is damaged: %s" % error)
        games, settings = parsed.get("games"), parsed.get("settings")
        if not (isinstance(games, list) and isinstance(settings, dict)):
            raise BadFile('the backup is damaged: it needs "settings" and "games"')
        self.device, self.count = text_of(parsed.get("device")), len(games)
        typed = [(key, text_of(settings.get(key))) for key in SETTINGS]
        self.settings = [(key, int(text)) for key, text in typed if calendar.is_number(text)]
        self.claims: "list[Claim]" = []
        self.former_players: "dict[int, list[str]]" = {}  # by the id() of a claim
        self._labels: "dict[str, str]" = {"": ""}
        rows, told = [], {}
        for number, game in enumerate(games, 1):
            fields = game if isinstance(game, dict) else {}
            cells = [text_of(fields.get(key)) for key in ("id", "date", "score", "record")]
            rows.append(
                Row("game %d" % number, cells + ["", text_of(fields.get("standing")), "", ""])
            )
            told[rows[-1].where] = fields
        claims, self.refused = claims_of(rows, calendar.day_number(today))
        for claim in claims:
            claim.players = self._labels_in(told[claim.row.where].get("players"))
            if "taken_from" in told[claim.row.where]:
                self.former_players[id(claim)] = self._labels_in(
                    told[claim.row.where]["taken_from"]
                )
            if claim.undated or not any(claim.players):
                self.refused.append((claim.row, claim.undated or "its players are not in the list"))
            else:
                self.claims.append(claim)

    def _labels_in(self, seats: "Any") -> "list[str]":
        try:
            for seat in seats:
                if seat not in self._labels:
                    label = people_stored.label_in(self.people, seat)
                    if label not in self.people.persons:  # it may have been typed again
                        key = self.people.key
                        (label,) = [it for it in self.people.persons if key(it) == key(label)]
                    self._labels[seat] = label
            return [self._labels[seat] for seat in seats] if isinstance(seats, list) else []
        except (TypeError, ValueError):
            return []

    def players(self) -> "list[str]":
        return sorted({player for claim in self.claims for player in claim.players} - {""})

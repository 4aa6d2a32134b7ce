"""Makes a backup of what is still whole in a copy of a browser's saves, however it was damaged.

The copy need not be JSON any longer, so it is cut at its quotes, and each value and each game is
recognised by what stands on either side of it. Every game is then verified, as in any import.
"""

import json

import first_format
from page_store import FORMAT, VERSION, PageStore
from rollcall import calendar
from rollcall.history import backup, people_stored
from rollcall.history.exports import BadFile
from rollcall.history.game import Game
from rollcall.history.household import Household
from rollcall.history.ordering import in_order
from rollcall.history.people import ME
from rollcall.history.records import device_for, people_in
from rollcall.history.text import is_plain
from rollcall.play.players import Roster
from rollcall.play.session import FIRST, Session
from shelf import Shelf, game_in


def is_copy(text: str) -> bool:
    """By how the saves begin or end, so that damage to either place does not hide them."""
    head, end = text[:200].replace(" ", ""), text[-200:].rstrip()
    ends_so = end.endswith("]]}") or end.endswith('"}') and '"games": ";' in text
    return '"format":"%s"' % FORMAT in head or '"values":{' in head or ends_so


class Copy:
    """Raises BadFile."""

    def __init__(self, text: str) -> None:
        version = text[:200].partition('"version":')[2].partition(",")[0].strip()
        if calendar.is_number(version) and int(version) > VERSION:
            raise BadFile("these saves need a newer Roll Call")
        self.lost = 0
        self.is_cut = not text.rstrip().endswith("}")
        self._store = store = PageStore("", bytes)
        self._session = Session(store, bytes, None)  # type: ignore[arg-type]
        if '"people": {' in text or '"games": ";' in text:
            self._read(text)
        else:
            self._read_first_format(text)
        self.as_backup, games = backup.write(
            store.shelf, Household(store.shelf, self._session, ()), self._session
        )
        if not games:
            raise BadFile("this copy of a browser's saves has no ended game left in it")

    def _begin(self, text: str, first_record: str) -> None:
        pieces = text.split('"')
        ats = [at for at in range(2, len(pieces) - 1) if pieces[at - 1].strip() == ":"]
        values = {pieces[at - 2]: pieces[at] for at in ats if is_plain(pieces[at - 2] + pieces[at])}
        device = values.get("device", "")
        known = len(device) == 12 and people_stored.is_device(device)
        self._store.begin(device if known else device_for(first_record), values, 0)

    def _read_first_format(self, text: str) -> None:
        pieces, entries, serial = text.split('"'), [], 0
        for at in range(2, len(pieces) - 1):
            before = pieces[at - 1].strip()
            numbers = [word.strip() for word in before.rpartition("[")[2].split(",")]
            if "[" in before and len(numbers) == 3:
                serial += 1
                if all(map(calendar.is_number, numbers[:2])) and is_plain(pieces[at]):
                    day = int(numbers[0]) % first_format.DAYS
                    entries.append((serial, pieces[at], int(numbers[1]), day))
        self.lost = serial - len(entries)
        self._begin(text, "".join([entry[1] for entry in entries[:1]]))
        first_format.fill(self._store, [Game(self._store.device, *it) for it in entries], serial)

    def _read(self, text: str) -> None:
        games = []
        for line in text.split(";")[1:]:
            try:
                games.append(game_in(line.partition('"')[0]))
            except (ValueError, IndexError):
                self.lost += 1
        own = [game.device for game in games if game.logged]
        self._begin(text.partition('"people"')[0].partition(";")[0], "")
        if own:
            self._store.begin(
                own[0], {k.decode(): v.decode() for k, v in self._store.values.items()}, 0
            )
        shelf, device = self._store.shelf, self._store.device
        try:
            people = text.partition('"people": ')[2].partition(', "numbered"')[0]
            people_stored.load(shelf.people, json.loads(people))
        except ValueError:
            shelf = self._store.shelf = Shelf()
            shelf.people.homes.add(device)
            for player in Roster(self._session).players:
                shelf.people.meet(device, player, 0, ME if player.id == FIRST else player.called)
            for game in games:
                self._meet_those_in(game)
        games = in_order(games, lambda game: max(game.number, 0))
        for game in games:
            game.number = 0
        shelf.read_all()
        shelf.add(games)

    def _meet_those_in(self, game: Game) -> None:
        try:
            seats = zip(people_in(game.record), game.players) if game.logged else zip([], [])
        except ValueError:
            return
        for person, label in seats:
            if label:
                self._store.shelf.people.meet(self._store.device, person, game.serial, label)

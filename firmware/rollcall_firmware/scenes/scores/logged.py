"""How the history lists a game of each kind."""

from rollcall import calendar
from rollcall.play import mode_of
from rollcall.play.players import Players
from rollcall.play.players_logged import unsign
from rollcall.sheet.parsing import parse_head
from rollcall.words import capital
from rollcall.words.cards_standings import options_in
from rollcall.words.standings import uncounted
from rollcall_firmware.kernel.scenes import CARDS_OUTCOME, RANKING, VERDICT, Route
from rollcall_firmware.widgets.rows import Row
from rollcall_firmware.widgets.text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.play import Mode
    from rollcall.play.player import Player
    from rollcall.store.reading import LoggedGame
    from rollcall_firmware.kernel.app import App


class Entry(Row):
    def __init__(self, label: str, value: str, note: str, spoken: str, scene: str = "") -> None:
        """`scene` shows the game."""
        super().__init__(label, value, note)
        self.spoken, self.scene = spoken, scene


def entry_for(app: "App", game: "LoggedGame") -> Entry:
    try:
        players, record = unsign(game.record)
        mode = mode_of(record)
        if not mode:
            raise ValueError("the record is of an unknown mode")
        entry = _BY_GAME[mode.game](mode, record, game.total, players)
    except ValueError:
        return Entry(
            "Game", str(game.total), "It needs a newer Roll Call.", "Game, %d." % game.total
        )
    if app.session.called and not players:  # the first player's games are not signed
        players = Players(app.session).players[:1]
    if entry.scene == VERDICT:
        whose = (players[0].shown, players[0].number) if players else ("", 1)
        route = Route(VERDICT, record, None, False, whose)
    else:
        route = Route(entry.scene, record, [player.plain() for player in players])
    entry.choose = lambda: app.visit(route)
    if len(players) == 1 and (app.session.called or players[0].number > 1):
        label = players[0].brief(7 + bool(players[0].name)) + " " + entry.label
        entry.label = wrap(label, app.layout.metrics.columns - 6)[0]
        entry.spoken = players[0].spoken + ". " + entry.spoken
    return entry


def _sheet(mode: "Mode", text: str, total: int, players: "Sequence[Player]") -> Entry:
    record = parse_head(text)
    date, code, note = record.date, record.table.code, uncounted(record)
    rules = record.game.rules
    kind = "Practice " if rules.key == "rollcall" else rules.title + " "
    label = "Daily " + calendar.short(date) if date else kind + code
    name = "Daily " + calendar.spoken(date) if date else kind + " ".join(code)
    spoken = "%s, %d%s." % (name, total, ", not counted" if note else "")
    return Entry(label, ("(%d)" if note else "%d") % total, note, spoken, VERDICT)


def _cards(mode: "Mode", text: str, total: int, players: "Sequence[Player]") -> Entry:
    name, value = capital(mode.key), str(total or "Lost")
    return Entry(name, value, options_in(text), "%s, %s." % (name, value), CARDS_OUTCOME)


def _together(mode: "Mode", text: str, total: int, players: "Sequence[Player]") -> Entry:
    if text[4:5] != str(len(players)):
        raise ValueError("the record does not say who played")
    names = ", ".join([player.brief(8) for player in players])
    return Entry(mode.title, str(total), names, "%s, %d." % (mode.title, total), RANKING)


_BY_GAME = {"sheet": _sheet, "cards": _cards, "together": _together}

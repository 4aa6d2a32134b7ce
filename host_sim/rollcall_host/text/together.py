"""What pass and play and the scorepad do alike as plain lines: the seats, sheets and result."""

from abc import ABC, abstractmethod

from rollcall.history.text import count
from rollcall.play import BY_KEY
from rollcall.play import sheet as moves
from rollcall.play import together as playing
from rollcall.play.players import Roster
from rollcall.play.room import sheet_length
from rollcall.play.session import Session
from rollcall.sheet import IllegalMove
from rollcall.sheet.lines import BONUS_TARGET, UPPER_LINES
from rollcall.together import Together
from rollcall.words import sheet as narration
from rollcall.words import sheet_guide, together_guide
from rollcall.words.together import needed, undone, winners

from ..errors import UserError
from ..roster import called, find_player
from . import pad_typed, standings, turns
from .conversation import SHARED_HELP, Conversation, Switch, wish_in
from .terminal import Command, Terminal, split

BRIEF_HELP = "scores, undo, quit: who is ahead; take a move back; stop"
_COMMON_HELP = f"""\
sheet, total, bonus: of the player whose turn it is; sheet Ann is that player's
sheets: compare all the sheets, a line at a time
scores: who is ahead
undo: take back a move, and go on back through earlier turns
new: discard this game and start another; new yatzy, or new Ann, Bob changes the rules or players
rules, tips: read about the game
{SHARED_HELP}"""
_MOVES = ("dice", "what", "score", "zero", "hold", "roll")


class PlayTogether(Conversation, ABC):
    _NOT_IN_THE_RULES: tuple[str, ...] = ("The aim", "The Daily", "Practice")  # guide's sections

    def __init__(self, session: Session, terminal: Terminal, started: bool = False) -> None:
        super().__init__(session, terminal, started)
        self._reading: dict[str, Command] = {
            "sheet": self._sheet,
            "sheets": self._sheets,
            "scores": lambda _: self._say(self._ranking()),
            "total": lambda name: self._tell(name, "total"),
            "bonus": lambda name: self._tell(name, "bonus"),
            "rules": self._rules,
            "tips": lambda _: self._read_out(sheet_guide.TIPS),
            "help": self._tell_commands,
        }

    @abstractmethod
    def _own_help(self) -> tuple[str, str]:
        """In brief, and in full."""

    @abstractmethod
    def _own_commands(self) -> dict[str, Command]: ...

    @abstractmethod
    def _position(self) -> str: ...

    @abstractmethod
    def _dice(self) -> tuple[int, ...]:
        """Those of the turn in hand, if it has any yet."""

    def _after_the_game(self) -> dict[str, Command]:
        """The mode's own commands that still work then."""
        return {}

    def play(self, mode: str) -> None:
        """choosing.arrange() starts these modes' games, since they need players."""
        self._mode, record = mode, self._resume(mode)
        if not record:  # its save could not be read
            self._tell_problem()
            raise Switch(None)
        self._players = Roster(self._session).seated(mode, len(record.games))
        self._names = [called(player) for player in self._players]
        while self._play_through(record) and self._finish():
            people = self._players[: record.people]
            record = playing.start(
                self._session, mode, record.game.rules.key, people, record.rivals
            )

    def _play_through(self, record: Together) -> bool:
        """Return whether the game has ended."""
        self._record = record
        title = BY_KEY[self._mode].title + narration.under(record.game)
        self._say(f"{title}: {', '.join(self._names)}.")
        self._tell_problem()
        seats = len(record.games)
        self._warn_of_loss(sheet_length(record.game.rules.key, seats, len(record.rivals)), seats)
        self._go_on()
        if not record.ended:
            self._say("Type help for the commands.")
        try:
            self._converse()
        except EOFError:
            if not record.ended:
                self._say_goodbye()
        return record.ended

    def _converse(self) -> None:
        while not self._record.ended:
            self._obey(self._read())

    @property
    def _at_end(self) -> bool:
        return self._record.ended

    def _with_verb(self, line: str) -> str:
        return turns.with_verb(line, self._record.game)

    def _obey(self, line: str) -> None:
        commands = self._reading | self._own_commands() | {"undo": self._undo, "new": self._new}
        commands |= dict.fromkeys(("hint", "trainer"), self._no_hints)
        if self._at_end:
            commands |= dict.fromkeys(_MOVES, self._over)
        self._dispatch(self._with_verb(line), commands, turns.SHORT_FORMS | {"u": "undo"})
        self._tell_problem()

    def _tell_commands(self, asked: str) -> None:
        brief, own = self._own_help()
        self._help(brief, f"{own}\n{_COMMON_HELP}", asked)

    def _no_hints(self, _: str) -> None:
        raise IllegalMove("there are hints only in Practice")

    def _over(self, _: str) -> None:
        raise IllegalMove("every line is filled")

    def _scored(self, seat: int, facts: moves.Scored | None) -> None:
        if facts:
            total = self._record.games[seat].total
            self._say(f"{narration.scored(facts)}\n{self._names[seat]}'s total is {total}.")
        self._go_on()

    def _go_on(self) -> None:
        if not self._at_end:
            self._say(f"{self._needed()}\n{self._position()}".lstrip())

    def _needed(self) -> str:
        return needed(self._record, self._names[self._record.seat])

    def _undo(self, _: str) -> None:
        self._say(self._take_back())
        self._go_on()

    def _take_back(self) -> str:
        return undone(playing.undo(self._session, self._record), self._names)

    def _new(self, rest: str) -> None:
        record, wish = self._record, wish_in(self._mode, "" if rest.casefold() == "game" else rest)
        if not wish.players:
            # Once a game is logged, the saves no longer say who was in it.
            players = tuple(self._names[: record.people]) if record.ended else ()
            wish = wish._replace(players=players, rivals=wish.rivals or record.rivals)
        rules = wish.rules or (None if wish.rivals else record.game.rules.key)
        self._go(wish._replace(rules=rules, anew=True))

    def _seat(self, name: str) -> int:
        if not name:
            return self._record.seat
        named = [each.casefold() for each in self._names[self._record.people :]]
        if name.casefold() in named:
            return self._record.people + named.index(name.casefold())
        player, ids = find_player(Roster(self._session), name), [p.id for p in self._players]
        if not player or player.id not in ids:
            raise UserError(f"name one of this game's players: {', '.join(self._names)}")
        return ids.index(player.id)

    def _tell(self, name: str, what: str) -> None:
        seat = self._seat(name)
        game = self._record.games[seat]
        words = turns.bonus(game) if what == "bonus" else f"Total {game.total}."
        self._say(f"{self._names[seat]}. {words}")

    def _sheet(self, name: str) -> None:
        record, seat = self._record, self._seat(name)
        game, pays = record.games[seat], None
        if seat == record.seat and not record.ended and self._dice():
            pays = pad_typed.pays(game, self._dice())
        self._say(f"{self._names[seat]}'s sheet:\n{turns.sheet(game, pays)}")

    def _sheets(self, _: str) -> None:
        games = self._record.games
        rows: list[tuple[str, list[object]]] = [
            (name, ["open" if game.sheet[line] is None else game.sheet[line] for game in games])
            for line, name in enumerate(games[0].rules.names)
        ]
        bonuses: list[object] = [g.bonus or f"{g.upper} of {BONUS_TARGET}" for g in games]
        rows.insert(UPPER_LINES, ("Bonus", bonuses))
        if any(game.extras for game in games):
            rows.append(("Extras", [game.extras for game in games]))
        rows.append(("Total", [game.total for game in games]))
        for title, values in rows:
            each = [f"{name} {value}" for name, value in zip(self._names, values, strict=True)]
            self._say(f"{title}: {'all open' if set(values) == {'open'} else ', '.join(each)}.")

    def _ranking(self) -> str:
        lines = []
        for place, seat in playing.ranking(self._record):
            game = self._record.games[seat]
            after = "" if self._record.ended else f" after {count(game.round, 'round')}"
            lines.append(f"Place {place}, {self._names[seat]}: {game.total}{after}.")
        return "\n".join(lines)

    def _rules(self, rest: str) -> None:
        usual = [it for it in sheet_guide.RULES if it[0] not in self._NOT_IN_THE_RULES]
        sections = [*together_guide.RULES[self._mode], *usual]
        self._read_out(turns.rules(self._record.game, rest, sections))

    def _finish(self) -> bool:
        """Return whether a rematch is wanted. Either way, the final scores are said last."""
        record = self._record
        self._tell_problem()
        try:
            self._tell_result()
            return self._attended and self._wants_rematch()
        finally:
            for _, seat in playing.ranking(record):
                self._say(f"{self._names[seat]}: final score {record.games[seat].total}")

    def _tell_result(self) -> None:
        if len(self._names) > 1:
            self._say(winners(self._record, self._names))
            for line in standings.tallies(self._session, self._players):
                self._say(line)

    def _tell_places(self) -> None:
        self._say(self._ranking())

    def _wants_rematch(self) -> bool:
        self._tell_places()
        commands = self._reading | dict.fromkeys(_MOVES, self._over)
        commands |= {"undo": self._logged, "new": self._new} | self._after_the_game()
        try:
            while True:
                self._say("Type rematch to play again, or press Enter to stop.")
                line = self._read()
                if split(line)[0] in ("rematch", "new") and not split(line)[1]:
                    return True
                if not line.strip():
                    return False
                self._dispatch(line, commands, {})
        except EOFError:
            return False

    def _logged(self, _: str) -> None:
        raise IllegalMove("the game is over, and logged")

"""Pass and play and the scorepad as plain lines."""

from rollcall.history.text import count
from rollcall.play import BY_KEY
from rollcall.play import sheet as moves
from rollcall.play import together as playing
from rollcall.play.players import Roster
from rollcall.play.room import sheet_length
from rollcall.play.session import Session
from rollcall.sheet import IllegalMove
from rollcall.sheet.lines import BONUS_TARGET, UPPER_LINES
from rollcall.sheet.record import Record
from rollcall.together import PAD, PARTY, Together
from rollcall.together.turns import alone
from rollcall.words import sheet as narration
from rollcall.words import sheet_guide, together_guide
from rollcall.words.together import needed, undone, winners

from ..errors import UserError
from ..roster import called, find_player
from . import coach, pad_typed, retries, rivals, standings, turns
from .conversation import SHARED_HELP, Conversation, Switch, wish_in
from .scorepad import Scorepad
from .terminal import Command, Terminal, split

_HELP = {
    PARTY: turns.HELP,
    PAD: """\
dice 2 2 5 5 5, or just 22555: enter the dice, and hear what each open line pays
score fives: fill a line with those dice
score 3 fours: with no dice, how many show that face
score large run: with no dice, a line that always pays the same
zero ones: with no dice, a 0. Always enter five alike as dice, for any extra 100
turns: list every entry so far; turns Ann is that player's
correct Ann 3: enter that player's round 3 again, and keep all the later turns""",
}
_BRIEF_HELP = {
    PARTY: turns.BRIEF_HELP,
    PAD: """\
22555: enter the dice, and hear what each open line pays
score fives, or just fives: fill a line with those dice""",
}
_COMMON_HELP = f"""\
sheet, total, bonus: of the player whose turn it is; sheet Ann is that player's
sheets: compare all the sheets, a line at a time
scores: who is ahead
undo: take back a move, and go on back through earlier turns
new: discard this game and start another; new yatzy, or new Ann, Bob changes the rules or players
rules, tips: read about the game
{SHARED_HELP}"""
_MOVES = ("dice", "what", "score", "zero", "hold", "roll")
_ALONE = ("The aim", "The Daily", "Practice")  # the guide's sections that are not for these modes


class TextPlay(Conversation):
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
        self._pad = Scorepad(self._session, record, self._names, self._say)
        title = BY_KEY[self._mode].title + narration.under(record.game)
        self._say(f"{title}: {', '.join(self._names)}.")
        self._tell_problem()
        seats = len(record.games)
        self._warn_of_loss(sheet_length(record.game.rules.key, seats, len(record.rivals)), seats)
        # A person can correct the scorepad's last entry. A script is not asked.
        asks = self._attended and self._mode == PAD
        self._go_on()
        if not record.ended:
            self._say("Type help for the commands.")
        try:
            while not record.ended or asks:
                if self._at_end:
                    self._say("That ends the game. Press Enter to log it, or type undo or correct.")
                line = self._read()
                if self._at_end and not line.strip():
                    break
                self._obey(line)
                self._tell_problem()
        except EOFError:
            if self._pad.mistake:
                self._say("The correction was not finished, so that turn is as it was.")
            if not record.ended:
                if self._pad.dice:
                    self._say("The dice just entered were not scored, and are not kept.")
                self._say_goodbye()
        return record.ended

    @property
    def _at_end(self) -> bool:
        return self._record.ended and not self._pad.mistake

    def _obey(self, line: str) -> None:
        line = turns.with_verb(line, self._record.game)
        commands = self._reading | {"undo": self._undo, "new": self._new}
        commands |= dict.fromkeys(("hint", "trainer"), self._no_hints)
        if self._mode == PAD:
            commands |= {"turns": self._turns, "correct": self._correct}
        commands |= self._with_rivals()
        if self._at_end:
            commands |= dict.fromkeys(_MOVES, self._over)
        elif self._mode == PARTY:
            commands |= {"hold": self._hold, "roll": self._roll, "score": self._score}
            commands["dice"] = lambda _: self._say(self._position())
            commands["what"] = lambda _: self._say(narration.what_scores(self._record.game))
        else:
            commands |= {
                "dice": self._pad.enter,
                "what": lambda _: self._pad.tell_what_scores(),
                "score": lambda rest: self._fill(pad_typed.scoring, rest),
                "zero": lambda rest: self._fill(pad_typed.zeroing, rest),
            }
            commands |= dict.fromkeys(("hold", "roll"), self._real_dice)
            if line.strip()[:1].isdigit():
                line = "dice " + line
        self._dispatch(line, commands, turns.SHORT_FORMS | {"u": "undo"})

    def _with_rivals(self) -> dict[str, Command]:
        record, say = self._record, self._say
        commands: dict[str, Command] = {"why": lambda _: say(rivals.why(record, self._names))}
        if record.ended:
            commands["review"] = lambda name: say(coach.review(self._own(name), name))
            commands["retry"] = lambda name: retries.retry(self._own(name), self._terminal)
        return commands if record.rivals else {}

    def _own(self, name: str) -> Record:
        return alone(self._record, self._seat(name) if name else 0)

    def _tell_commands(self, asked: str) -> None:
        brief = (
            _BRIEF_HELP[self._mode] + "\nscores, undo, quit: who is ahead; take a move back; stop"
        )
        own = _HELP[self._mode]
        if self._record.rivals:
            brief, own = f"{brief}\n{rivals.HELP.splitlines()[0]}", f"{own}\n{rivals.HELP}"
        self._help(brief, f"{own}\n{_COMMON_HELP}", asked)

    def _no_hints(self, _: str) -> None:
        raise IllegalMove("there are hints only in Practice")

    def _over(self, _: str) -> None:
        raise IllegalMove("every line is filled")

    def _real_dice(self, _: str) -> None:
        raise IllegalMove("roll real dice, and enter the last five faces, as in: dice 2 2 5 5 5")

    def _position(self) -> str:
        if self._mode == PAD:
            return self._pad.prompt()
        game, whose = self._record.game, f"{self._names[self._record.seat]}'s turn."
        fresh = not game.holds and (not game.moves or game.moves[-1].isupper())
        return f"{whose} {narration.new_round(game) if fresh else narration.position(game)}"

    def _hold(self, rest: str) -> None:
        self._say(turns.hold(self._session, self._record, rest))

    def _roll(self, rest: str) -> None:
        turns.check_roll(self._record.game, rest)
        moves.roll(self._session, self._record)
        self._say(narration.rolled(self._record.game))

    def _score(self, rest: str) -> None:
        record, seat = self._record, self._record.seat
        line = turns.line_named(record.game, rest)
        self._scored(seat, playing.score(self._session, record, line))

    def _fill(self, read: pad_typed.Reader, rest: str) -> None:
        seat = self._record.seat
        self._scored(seat, self._pad.fill(read, rest))

    def _scored(self, seat: int, facts: moves.Scored | None) -> None:
        if facts:
            total = self._record.games[seat].total
            self._say(f"{narration.scored(facts)}\n{self._names[seat]}'s total is {total}.")
        self._go_on()

    def _go_on(self) -> None:
        for line in rivals.take_turns(self._session, self._record, self._names):
            self._say(line)
        if self._at_end:
            return
        need = needed(self._record, self._names[self._record.seat])
        self._say(
            f"{need}\n{self._position()}" if need and not self._pad.mistake else self._position()
        )

    def _turns(self, name: str) -> None:
        self._pad.list_turns(self._seat(name) if name else None)

    def _correct(self, rest: str) -> None:
        name, round = pad_typed.turn_named(rest)
        if not name and len(self._names) > 1:
            raise ValueError(f"say whose round, as in: correct {self._names[0]} {round}")
        self._pad.correct(self._seat(name), round)

    def _undo(self, _: str) -> None:
        words = self._pad.take_back()
        self._say(words or undone(playing.undo(self._session, self._record), self._names))
        self._go_on()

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
        if seat == record.seat and not record.ended and (self._pad.dice or self._mode == PARTY):
            pays = pad_typed.pays(game, self._pad.dice or game.dice)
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
        left_out = _ALONE + ("A round",) * (self._mode == PAD)
        usual = [section for section in sheet_guide.RULES if section[0] not in left_out]
        sections = [*together_guide.RULES[self._mode], *usual]
        self._read_out(turns.rules(self._record.game, rest, sections))

    def _finish(self) -> bool:
        """Return whether a rematch is wanted. Either way, the final scores are said last."""
        record = self._record
        if self._mode == PAD:  # pass and play's last score has logged it
            playing.log(self._session, record)
        self._tell_problem()
        try:
            if len(self._names) > 1:
                self._say(winners(record, self._names))
                for line in standings.tallies(self._session, self._players):
                    self._say(line)
            for line in rivals.verdicts(record, self._names) if record.rivals else ():
                self._say(line)
            return self._attended and self._wants_rematch()
        finally:
            for _, seat in playing.ranking(record):
                self._say(f"{self._names[seat]}: final score {record.games[seat].total}")

    def _wants_rematch(self) -> bool:
        self._say(self._ranking())
        commands = self._reading | dict.fromkeys(_MOVES, self._over)
        commands |= {"undo": self._logged, "new": self._new} | self._with_rivals()
        if self._record.rivals:
            self._say("Type review or retry for your own moves, or why for the rivals' last.")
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

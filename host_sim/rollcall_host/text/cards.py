"""The cards game as plain lines, in both of its modes."""

import re
from collections.abc import Callable

from rollcall.cards import entries, hand, throws
from rollcall.cards.options import CARDS, CHOICES, TABLE
from rollcall.cards.parsing import parse
from rollcall.cards.record import Record
from rollcall.play import cards as starting
from rollcall.play.cards_standings import bests_of, read_bests, tally_of
from rollcall.play.players import Roster
from rollcall.play.room import cards_length
from rollcall.play.session import Session
from rollcall.words import cards as narration
from rollcall.words import cards_guide as guide
from rollcall.words import cards_standings as summing_up
from rollcall.words import sentence
from rollcall.words.standings import standing

from ..roster import called
from . import cards_typed as typed
from . import standings
from .conversation import SHARED_HELP, Conversation
from .terminal import Terminal, in_ascii

_HELP = {
    CARDS: """\
throw: throw at the card in play; it strays a little, as a hand would
throw queen: throw at another card, for a head start
throw 21 2 left: set the strength and the aim; 20 reaches the Jack, and 5 more each card""",
    TABLE: """\
jack 4: the die lies on that card with that face
miss: the die lies on no card
move jack 6 off: the last throw moved that die; also move miss to jack 3, or move jack 6 to 2
miss, jack 6 off: a throw and what it moved, in one line
undo: take back the last entry""",
}
_COMMON_HELP = f"""\
take: take the card's score
dice: say where the game stands
scores, total: read the scores so far, or only their total
options: list the options
new: start another game; new 2 players, metal changes options
bests, rules: read your best scores, or about the game
{SHARED_HELP}"""
_ALSO_COMMANDS = ("dice", "cards", "players")  # options, but only when a value follows
_SHORT_FORMS = {
    "t": "throw",
    "roll": "throw",
    "d": "dice",
    "score": "scores",
    "best": "bests",
    "set": "new",
    "u": "undo",
    "?": "help",
    "q": "quit",
    "exit": "quit",
}


class TextPlay(Conversation):
    def __init__(self, session: Session, terminal: Terminal, started: bool = False) -> None:
        super().__init__(session, terminal, started)
        say = self._say
        self._commands: dict[str, Callable[[list[str]], None]] = {
            "throw": self._throw,
            "take": self._take,
            "undo": self._undo,
            "dice": lambda _: say(narration.position(self._record)),
            "scores": lambda _: self._scores(),
            "total": lambda _: self._totals(),
            "bonus": lambda _: say("This game has no bonus."),
            "options": self._options,
            "new": self._new,
            "bests": lambda _: self._bests(),
            "rules": lambda _: self._read_out(guide.RULES),
            "help": self._tell_commands,
            "quit": self._quit,
        }

    def play(self, mode: str) -> None:
        # A person can correct the entry that ends a Table game. A script is not asked.
        asks = self._attended and mode == TABLE
        self._mode = mode
        self._check_room(mode)
        self._say_who()
        try:
            self._begin(self._resume(mode) or starting.start(self._session, mode))
            self._say("Type help for the commands.")
            self._tell_problem()
            while not self._record.game.over or asks:
                if not self._record.game.over:
                    self._obey(self._read())
                elif not self._corrected():
                    break
                self._tell_problem()
        except EOFError:
            if not self._record.game.over:
                self._say_goodbye()
                return
        self._finish()

    def _begin(self, record: Record) -> None:
        self._record = record
        self._players = starting.seated(self._session, record)
        self._warn_of_loss(cards_length(record.options), record.options.players)
        self._say(f"{record.mode.title()}: {summing_up.summary(record.options)}.")
        if self._players:
            self._say(f"Players: {', '.join(self._named(record).game.called)}.")
        if not record.game.over:
            self._say(narration.position(record))

    def _named(self, record: Record) -> Record:
        """A record's text has no names, so each copy must be given them."""
        if self._players:
            record.game.called = [called(player) for player in self._players]
        return record

    def _tell_commands(self, words: list[str]) -> None:
        own = _HELP[self._record.mode]
        brief = [
            *own.splitlines()[:2],
            "take, scores, quit: take the card's score; the scores; stop",
        ]
        self._help("\n".join(brief), f"{own}\n{_COMMON_HELP}", " ".join(words))

    def _corrected(self) -> bool:
        self._say("That ends the game. Press Enter to log it, or correct it with undo or move.")
        line = self._read()
        if line.strip():
            self._obey(line)
        return bool(line.strip())

    def _obey(self, line: str) -> None:
        words = typed.words_of(line)
        word = words[0] if words else ""
        # A face tells `q 4`, the Queen, from `q`, quit.
        name = word if word == "q" and words[1:] else _SHORT_FORMS.get(word, word)
        try:
            if typed.names_an_option(word) and (word not in _ALSO_COMMANDS or words[1:]):
                self._new(words)
            elif name in self._commands:
                self._commands[name](words[1:])
            elif self._record.mode == TABLE and (
                typed.names_a_place(word) or word in typed.MOVE_WORDS
            ):
                self._enter(line)
            elif self._record.mode == CARDS and typed.names_a_place(word) and word.isalpha():
                self._throw(words)
            else:
                self._dispatch(line, {}, {})
        except ValueError as refusal:  # IllegalMove is one
            self._say(in_ascii(sentence(refusal)))

    def _made(self, news: str) -> None:
        """Save a move, and only then tell of it."""
        self._session.save(self._record)
        self._say(news)
        if not self._record.game.over:
            self._say(narration.prompt(self._record))

    def _throw(self, words: list[str]) -> None:
        record = self._record
        if record.mode == TABLE:
            self._enter(" ".join(words))
            return
        throws.throw(
            record, *hand.scatter(record.seed, record.game.throws, *typed.setting(record, words))
        )
        self._made(narration.outcome(record))

    def _enter(self, line: str) -> None:
        """A throw, moved dice, or both. It is tried on a copy, so a wrong part changes nothing."""
        parts = [
            words
            for part in re.split(r"(?i)[,;](?!\s*\d\W*$)|\band\b", line)
            if (words := typed.words_of(part))
        ]
        record, news = self._named(parse(self._record.text())), ""
        thrown = not (parts and typed.is_a_move(parts[0]))
        if thrown:
            typed.enter(record, parts.pop(0) if parts else [])
        for words in parts:
            if not typed.is_a_move(words):
                raise ValueError(
                    "enter one throw a line; after it may come a move: miss, jack 6 off"
                )
            news += " " + typed.move(record, words)
        self._record = record
        self._made(narration.outcome(record) if thrown else news.strip())

    def _take(self, _: list[str]) -> None:
        self._record.take()
        self._made(narration.outcome(self._record))

    def _undo(self, _: list[str]) -> None:
        if self._record.mode == CARDS:
            raise ValueError("a simulated throw can't be undone")
        entries.undo(self._record)
        self._made("Undone.")

    def _scores(self) -> None:
        game = self._record.game
        for player in range(game.options.players):
            who = f"{game.called[player]}: " if game.options.players > 1 else ""
            self._say(who + summing_up.scores(game, player))

    def _totals(self) -> None:
        game = self._record.game
        for name, row in zip(game.called, game.scores, strict=True):
            who = f"{name}: " if game.options.players > 1 else ""
            self._say(who + ("Lost." if 0 in row else f"Total {sum(row)}."))

    def _bests(self) -> None:
        session, mode = self._session, self._record.mode
        won = read_bests(bests_of(session, mode))
        self._say("\n".join(summing_up.listing(tally_of(session, mode), won)))

    def _options(self, words: list[str]) -> None:
        if words:
            self._new(words)
            return
        for value, (name, values) in zip(self._record.options.values, CHOICES, strict=True):
            self._say(f"{name.title()}: {value}. It can be {', '.join(values)}.")
        self._say("To change them, start a game, as in: new 2 players, 6 cards, metal")

    def _new(self, words: list[str]) -> None:
        options = typed.options_in(self._record.options, [word for word in words if word != "game"])
        if self._record.moves and not self._confirmed("This game will be lost."):
            return
        starting.choose(self._session, self._record.mode, options)
        roster = Roster(self._session)
        staying = [player for player in self._players if roster.with_id(player.id)]
        same = staying if options.players <= len(staying) else []
        self._begin(starting.start(self._session, self._record.mode, same))

    def _finish(self) -> None:
        record = self._record
        verdict = starting.log(self._session, record)
        self._tell_problem()
        if record.options.players > 1:
            self._scores()
        else:
            self._say_whose_result()
        if words := " ".join([summing_up.winners(record.game), *standing(record, verdict)]).strip():
            self._say(words)
        for line in standings.tallies(self._session, self._players):
            self._say(line)
        self._say(narration.ending(record.game))

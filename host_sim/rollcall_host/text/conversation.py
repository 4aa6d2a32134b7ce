"""What text play does alike in every game."""

import re
from collections.abc import Iterable
from typing import Any

from rollcall import calendar
from rollcall.added import ADDED
from rollcall.play import BY_KEY
from rollcall.play.dates import round_at
from rollcall.play.players import Roster
from rollcall.play.room import games_until_loss, in_the_way
from rollcall.play.session import Session
from rollcall.play.sheet_starting import open_daily
from rollcall.sheet.record import DAILY
from rollcall.together.rivals import level_named
from rollcall.words import sentence
from rollcall.words.upkeep import log_is_full, make_room, saving_problem

from ..choosing import MODE_TITLES, SHARED_MODES, Declined, NoPlayers, Wish, arrange, checked
from ..clock import NO_DATE
from ..errors import UserError
from ..roster import called, check_names, clean_name, find_or_add
from . import calendar as months
from . import coach, history, looking_back, retries, sharing, standings, turns
from .terminal import Command, Terminal, in_ascii, rules_and_rest, split

SHARED_HELP = """\
streak, history, share: your run of Dailies; your latest games; your Daily's result, to paste
share practice, share 2: your last Practice game's result; that of a game in share list
review, retry: the coach on your last Daily or Practice game; try its costly moves again
retry list, retry 2: choose an earlier game; a date, a code or a record names one too
calendar, calendar 2026-11: a month of your Dailies; mode daily 2026-11-20 plays a past one
today, wins: how each player's Daily stands; who has won the games of several
rivals: your record against each level of the computer; rival casual plays one
players: list them; player Ann changes to that player's own games
mode: list the games; mode practice changes game, and this one is kept
quit: stop; the game is saved"""
_MODES_HELP = """\
mode daily: today's dice, the same for everyone; mode daily 2026-12-20 replays a past date
mode practice: fresh dice, with undo and hints; mode practice yatzy or joker has other rules
mode party Ann, Bob: pass and play, for 2 to 6
rival strong: play the computer, as beginner, casual, strong or perfect
mode party Ann, Bob against casual, strong: people and rivals together
mode pad Ann, Bob: a scorepad for real dice, for 1 to 6
mode cards: throw dice at a row of cards
mode table: the referee for Cards with real dice"""
_MODES_HELP += "".join(f"\nmode {key}: {note}" for key, note in ADDED)

_MODE_NAMES = {key: key for key in MODE_TITLES} | {"scorepad": "pad"}
SHORT_FORMS = {"?": "help", "q": "quit", "exit": "quit", "best": "bests", "modes": "mode"}
SHORT_FORMS |= {"rival": "rivals", "ladder": "rivals"}


def wish_in(mode: str, typed: str) -> Wish:
    """Reads "yatzy Ann, Bob", or "Ann against casual, strong"."""
    typed, *levels = re.split(r"(?i)(?:^|\s)against\s", typed, maxsplit=1)
    rules, names = rules_and_rest(typed)
    rivals = "".join(map(level_named, re.findall(r"(?i)\b(?!and\b)[^\s,]+", "".join(levels))))
    return Wish(mode, None, tuple(names.split(",")) if names else (), rules, rivals=rivals)


class Switch(Exception):
    """Leaves a game, which is saved, for another mode or another player's."""

    def __init__(self, mode: str | None, started: bool = False, own: bool = True) -> None:
        self.mode = mode
        self.record: Any = None  # to play, if the saves would not offer it
        self.started = started  # whether its game in progress has only just been made
        self.own = own  # with no mode: whether to pass over the games that everyone shares


class Conversation:
    _mode = DAILY  # of the game being played
    opened: Any = None  # a record to play, in place of the mode's game in progress

    def __init__(self, session: Session, terminal: Terminal, started: bool = False) -> None:
        self._session, self._terminal = session, terminal
        self._read, self._say, self._attended = terminal
        self._confirmed = terminal.confirmed
        self._started = started
        self._problem_told = ""
        say = self._say
        self._anywhere: dict[str, Command] = {
            "scores": lambda _: say(standings.scores(session)),
            "bests": lambda _: say(standings.scores(session)),
            "streak": lambda _: say(standings.streak(session)),
            "today": lambda _: say(standings.today(session)),
            "wins": lambda _: say(standings.wins(session)),
            "rivals": self._rivals,
            "players": lambda _: say(standings.players(session)),
            "history": lambda rest: say(history.listing(session, rest)),
            "calendar": lambda rest: say(months.month(session, rest)),
            "share": self._share,
            "review": self._review,
            "retry": self._retry,
            "player": self._change_player,
            "mode": self._change_mode,
            "quit": self._quit,
        }

    def _dispatch(self, line: str, commands: dict[str, Command], short: dict[str, str]) -> None:
        """A game's own commands come before those that work anywhere."""
        word, rest = split(line)
        word = (SHORT_FORMS | short).get(word, word)
        try:
            if command := commands.get(word) or self._anywhere.get(word):
                command(rest)
            elif word in _MODE_NAMES:
                self._change_mode(f"{word} {rest}")
            elif line.strip():
                shown = in_ascii(repr(line.strip()[:40]))
                self._say(f"There is no command {shown}. Type help for the list.")
        except ValueError as refusal:  # IllegalMove is one
            self._say(in_ascii(sentence(refusal)))
        except NoPlayers:
            self._say(sentence(NoPlayers("mode party Ann, Bob")))
        except UserError as refusal:
            self._say(sentence(refusal))
        except Declined:
            pass

    def _review(self, name: str) -> None:
        if name.casefold() == looking_back.LIST:
            self._say(looking_back.listing(self._session, "review"))
        else:
            self._say(coach.review(looking_back.game_named(self._session, name, "review"), name))

    def _retry(self, name: str) -> None:
        if name.casefold() == looking_back.LIST:
            self._say(looking_back.listing(self._session, "retry"))
        else:
            retries.retry(looking_back.game_named(self._session, name, "retry"), self._terminal)
            self._after_retry()

    def _share(self, name: str) -> None:
        if name.casefold() == looking_back.LIST:
            self._say(looking_back.listing(self._session, "share"))
        else:
            self._say(sharing.named(self._session, name))

    def _after_retry(self) -> None:
        self._say("Back to the game.")

    def _change_mode(self, rest: str) -> None:
        if not rest:
            self._say(_MODES_HELP)
            return
        word, rest = split(re.sub(r"(?i)^pass and play\b", "party", rest))
        if word not in _MODE_NAMES:
            raise ValueError(f"there is no such mode; the modes are {', '.join(MODE_TITLES)}")
        mode = _MODE_NAMES[word]
        if mode == DAILY and not (self._session.today() or self._session.saved(DAILY)):
            raise ValueError(NO_DATE)
        if mode == DAILY and re.search(r"[0-9]|(?i:^(yesterday|today|tomorrow)$)", rest):
            self._open_if_past(rest)
            rest = ""
        self._check_room(mode)
        self._go(wish_in(mode, rest))

    def _rivals(self, levels: str) -> None:
        if levels:
            self._change_mode(f"party against {levels}")
        self._say(standings.ladder(self._session))

    def _open_if_past(self, typed: str) -> None:
        today = self._session.today()
        if not today:
            raise ValueError(NO_DATE)
        step = {"yesterday": -1, "today": 0, "tomorrow": 1}.get(typed.casefold())
        near = calendar.from_day_number(calendar.day_number(today) + (step or 0))
        date = calendar.parse(typed) if step is None else near
        if date > today:
            raise ValueError(f"the Daily of {calendar.spoken(date)} has not begun")
        if date < today:
            switch = Switch(DAILY, not round_at(self._session, date))
            switch.record = open_daily(self._session, date)
            raise switch

    def _check_room(self, mode: str) -> None:
        if longest := in_the_way(self._session, mode):
            owner = Roster(self._session).with_id(longest[0])
            advice = make_room(called(owner) if owner and self._session.called else "", longest[1])
            raise UserError(f"unfinished games have nearly filled the saves. {advice.rstrip('.')}")

    def _warn_of_loss(self, length: int, seats: int = 1) -> None:
        """Only if the archive has failed for long, since each run moves its games there."""
        left = games_until_loss(self._session, length, seats)
        if left is not None:
            self._say(f"The log is full of games that are not archived. {log_is_full(left)}")

    def _go(self, wish: Wish) -> None:
        wish = checked(wish)
        self._ask_about_new(wish.players)
        raise Switch(wish.mode, arrange(self._session, wish, self._confirmed))

    def _ask_about_new(self, names: tuple[str, ...]) -> None:
        found = check_names(Roster(self._session), names)
        new = [clean_name(name) for name, player in zip(names, found, strict=True) if not player]
        what = "new players" if len(new) > 1 else "a new player"
        if new and not self._confirmed(f"This adds {what}: {', '.join(new)}."):
            raise Declined

    def _change_player(self, name: str) -> None:
        if not name:
            self._say(standings.players(self._session))
            return
        self._ask_about_new((name,))
        roster = Roster(self._session)
        roster.play_as(find_or_add(roster, name).id, False)
        raise Switch(None if self._mode in SHARED_MODES else self._mode)

    def _say_who(self) -> None:
        if self._session.called:
            self._say(f"Playing as {called(standings.playing(self._session))}.")

    def _say_whose_result(self) -> None:
        if self._session.called:
            self._say(f"Result for {called(standings.playing(self._session))}:")

    def _resume(self, mode: str | None) -> Any:
        """The record of the mode's game in progress, or None."""
        record = self.opened or mode and self._session.resume(mode, BY_KEY[mode].parse)
        if record and not self._started:
            self._say("Going on with the game in progress.")
        return record

    def _help(self, brief: str, full: str, asked: str) -> None:
        """A few lines, or all of them, or those about a word."""
        wanted, lines = asked.casefold(), full.splitlines()
        if not wanted:
            lines = [brief, "help more: every command; help undo, or any word: those that have it"]
        elif wanted not in ("more", "all"):
            lines = [line for line in lines if wanted in line.casefold()]
        self._say(
            "\n".join(lines) or "The help has nothing on that. For all of it, type: help more"
        )

    def _read_out(self, sections: Iterable[tuple[str, str]]) -> None:
        self._say(turns.read_out(sections))

    def _quit(self, _: object) -> None:
        raise EOFError

    def _say_goodbye(self) -> None:
        self._say("Game saved." if self._session.store.saving else "The game was not saved.")

    def _tell_problem(self) -> None:
        problem = saving_problem(self._session)
        if problem and problem != self._problem_told:
            self._say(problem)
        self._problem_told = problem

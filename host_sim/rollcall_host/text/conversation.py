"""What text play does alike in every game."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from rollcall.play import BY_KEY
from rollcall.play.session import Session
from rollcall.words.upkeep import saving_problem

*_FIRST_MODES, _LAST_MODE = BY_KEY
OTHER_GAMES = f"For another game, start with --mode {', '.join(_FIRST_MODES)} or {_LAST_MODE}."


class Terminal(NamedTuple):
    read: Callable[[], str]  # gives the player's next line, or raises EOFError
    say: Callable[[str], None]
    attended: bool = False  # by a person, and not a script


class Conversation:
    def __init__(self, session: Session, terminal: Terminal) -> None:
        self._session = session
        self._read, self._say, self._attended = terminal
        self._problem_told = ""

    def _resume(self, mode: str | None) -> Any:
        """The record of the mode's game in progress, or None."""
        record = mode and self._session.resume(mode)
        if record:
            self._say("Going on with the game in progress.")
        return record

    def _confirmed(self, warning: str) -> bool:
        self._say(warning + " Type yes to go ahead.")
        if self._read().strip().casefold() in ("y", "yes"):
            return True
        self._say("Nothing has changed.")
        return False

    def _read_out(self, sections: Iterable[tuple[str, str]]) -> None:
        for heading, paragraph in sections:
            self._say(heading + ":\n" + paragraph.replace(". ", ".\n"))

    def _quit(self, _: object) -> None:
        raise EOFError

    def _say_goodbye(self) -> None:
        self._say("Game saved." if self._session.store.saving else "The game was not saved.")

    def _tell_problem(self) -> None:
        problem = saving_problem(self._session)
        if problem and problem != self._problem_told:
            self._say(problem)
        self._problem_told = problem

"""Pig as plain lines."""

from rollcall.added.pig import HOLD, ROLL, saving, words

from .conversation import Conversation

_HELP = "Type roll, hold, rules or quit."


class TextPlay(Conversation):
    def play(self, mode: str) -> None:
        self._mode, self._game = mode, saving.resume_or_begin(self._session)
        commands = {
            "roll": lambda _: self._move(ROLL),
            "hold": lambda _: self._move(HOLD),
            "rules": lambda _: self._say(words.RULES),
            "help": lambda _: self._say(_HELP),
        }
        self._say(f"{self._game.title}. {words.standing(self._game)} {_HELP}")
        try:
            while not self._game.over:
                self._tell_problem()
                if move := self._game.rivals_move():
                    self._move(move)
                else:
                    self._dispatch(self._read(), commands, {"r": "roll", "h": "hold"})
        except EOFError:
            self._say_goodbye()

    def _move(self, move: str) -> None:
        saving.make_move(self._session, self._game, move)
        self._say(words.last_move(self._game))

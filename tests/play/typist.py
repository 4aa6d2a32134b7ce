"""A player who has only `rollcall play --text`."""

import io
import random
import sys

from rollcall.sheet.variants import rules_named
from rollcall.store import Store
from rollcall_host.cli import main
from rollcall_host.commands import play_command
from rollcall_host.saves import open_saves


class _Keyboard(io.StringIO):
    def isatty(self):
        return True


class Typist:
    def __init__(self, folder, monkeypatch, capsys):
        self.folder, self._monkeypatch, self._capsys = folder, monkeypatch, capsys
        monkeypatch.setattr(play_command.os, "urandom", random.Random(1).randbytes)

    def run(self, flags, lines=(), at_terminal=False, date="2026-12-25"):
        keys = (_Keyboard if at_terminal else io.StringIO)("".join(f"{x}\n" for x in lines))
        self._monkeypatch.setattr(sys, "stdin", keys)
        status = main(["play", "--data-dir", str(self.folder), "--date", date, *flags.split()])
        return status, *self._capsys.readouterr()

    def __call__(self, flags, *lines, at_terminal=False, date="2026-12-25"):
        status, said, error = self.run("--text " + flags, lines, at_terminal, date)
        assert status == 0, error
        return [line for line in said.replace("> ", "").splitlines() if line]

    def refused(self, flags, form="--text"):
        status, said, error = self.run(f"{form} {flags}")
        assert (status, said) == (1, "")
        return error

    def stored(self, key):
        with open_saves(self.folder) as (nvm, file):
            return Store(nvm, file, random.randbytes).get(key)

    def logged(self):
        with open_saves(self.folder) as (nvm, file):
            return [game.record for game in Store(nvm, file, random.randbytes).entries(0)]


def every_line(rules="rollcall", seats=1):
    """Fills each sheet from the top, with no rolls."""
    return [f"score {line}" for line in rules_named(rules).lines for _ in range(seats)]

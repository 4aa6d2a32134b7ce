"""The linked firmware beside a Player's, in step with it at every pass of the loop.

It follows the simulated board and not the Player, so a journey needs no change to have a twin.
"""

import copy
import gc
from collections import deque
from pathlib import Path

from rollcall_firmware.boards import pico
from rollcall_firmware.kernel import scenes
from rollcall_firmware.kernel.starting import start_loop
from rollcall_host.linker.firmware import FOR_GOOD, in_table
from rollcall_host.linker.program import file_name
from tests.linker.circuitpython import Audio, Chip
from tests.linker.frames import filmed
from tests.linker.handheld import Handheld, as_linked, get, short
from tests.player import Flash

_ERRANDS = {file_name(module) for module in in_table() if ".errands." in module}
_OF_PORT = ("connected", "reading", "to_board", "to_host")
_SPEAKER = (Path(pico.__file__).parent / "speaker.py").read_text(encoding="utf-8")


def _source_speaker(audio, speaks, buffer):
    """The checkout's own, since when each word ends decides what the loop does next."""

    def find(name, *rest):
        return audio.modules.get(name) or __import__(name, *rest)

    module = {"__builtins__": __builtins__ | {"__import__": find}}
    exec(_SPEAKER, module)
    return module["PwmSpeaker"](None, speaks, buffer)


class Twin:
    def __init__(self, board, pixels):
        """Starts `source` on the simulated board. Without `pixels`, no picture is drawn."""
        flash = Flash()
        flash.nvm[:], flash.file = board.store.journal.nvm, copy.deepcopy(board.store.log.file)
        self.board, self.chip = board, Chip(board.build, flash)
        self.linked = Handheld(self.chip)
        self._audio = Audio(board.ticks)
        if (sound := self.chip.wiring.values["SOUND"]) != "none":
            board.speaker = _source_speaker(self._audio, sound == "speaker", board.buffer)
        self._share_entropy()
        self._share_keys()
        self._copy_surroundings()
        self.chip.after_sleep = lambda: setattr(self.chip, "ms", board.ms)  # one time for both
        self.source = start_loop(board)
        self.linked.switch_on()
        self.linked.importer.before_load = self._check_the_heap_is_clear
        displays = board.panel.display, get(self.linked.app, "board.panel.display")
        self._frames = [[] if pixels else filmed(display) for display in displays]
        self._stepping, self._scene = False, None
        self._idle_at = deque(maxlen=20)
        self._step_source, self.source.step = self.source.step, self._step
        self._mirror_shortcuts()

    def _share_entropy(self):
        drawn, draw = deque(), self.board.entropy

        def noted(size):
            drawn.append(draw(size))
            return drawn[-1]

        self.board.entropy = self.board.store.entropy = noted
        self.chip.entropy = lambda size: drawn.popleft()

    def _share_keys(self):
        set_key, knob = self.board.set_key, self.board.keymap.knob

        def set_both(key, down):
            if down != (key in self.board.down):
                set_key(key, down)
                self.chip.ms = self.board.ms
                self.chip.set_key(key, down)
            if knob is not None and key >= knob:  # a real knob's detent takes no time
                set_key(key, False)

        self.board.set_key = set_both

    def _mirror_shortcuts(self):
        """What a test does to the source between passes, to spare itself the buttons."""
        app, route = self.linked.app, self.linked.in_kernel(scenes, "Route")
        self._mirror(self.board.store, "commit", get(app, "board.store.commit"))
        self._mirror(self.source.layout.canvas, "clear", get(app, "layout.canvas.clear"))
        self._mirror(
            self.source,
            "switch",
            lambda to: get(app, "switch")(route(*as_linked((to.scene, *to.data)))),
        )

    def _mirror(self, owner, name, linked):
        source = getattr(owner, name)

        def both(*arguments, **options):
            source(*arguments, **options)
            if not self._stepping:
                linked(*arguments, **options)

        setattr(owner, name, both)

    def _copy_surroundings(self):
        board, chip = self.board, self.chip
        chip.ms = board.ms
        chip.clock.set(board.clock.date, board.clock.time)
        for name in _OF_PORT:
            setattr(chip.port, name, getattr(board.serial, name))

    def _step(self):
        source, app = self.source, self.linked.app
        self._copy_surroundings()
        setattr(app, short("dirty"), source.dirty)
        setattr(get(app, "board"), short("site"), self.board.site)
        for name in ("_settings", "unsaved"):
            setattr(get(app, "session"), short(name), dict(getattr(source.session, name)))
        self._stepping = True
        due = self._step_source()
        self._stepping = False
        linked_due = self.linked.step()
        assert len(self.chip.console) == len(self.board.errors), self.chip.console[-1:]
        assert linked_due == due
        self._check_they_agree()
        self._check_errands_are_gone()
        self._keep_time_moving(due)
        return due

    def _keep_time_moving(self, due):
        """A journey that steps by hand counts on having no speaker to wait for."""
        self._idle_at.append(self.board.ms if due else None)
        if self._idle_at.count(self.board.ms) == self._idle_at.maxlen:
            self.board.ms += due

    def _check_they_agree(self):
        board, chip, app = self.board, self.chip, self.linked.app
        assert get(app, "said") == self.source.said
        assert get(app, "dirty") == self.source.dirty
        routes = [(get(it, "scene"), *get(it, "data")) for it in get(app, "routes")]
        assert routes == as_linked([(it.scene, *it.data) for it in self.source.routes])
        for name in ("_settings", "unsaved"):
            assert get(app, f"session.{name}") == getattr(self.source.session, name)
        for what, (ours, theirs) in {
            "frames": self._frames,
            "sounds": (self._audio.played, chip.audio.played),
        }.items():
            same = ours == theirs  # too long for pytest to spell out
            assert same, f"the {what} differ after: {self.source.said}"
            ours.clear()
            theirs.clear()
        assert chip.controller.asleep == board.controller.asleep
        assert chip.clock.now() == board.clock.now()
        assert (chip.port.to_board, chip.port.to_host) == (
            board.serial.to_board,
            board.serial.to_host,
        )
        assert chip.flash.nvm == board.store.journal.nvm
        if chip.flash.file:
            same = chip.flash.file.getvalue() == board.store.log.file.getvalue()
            assert same, "the logs differ"

    def _check_the_heap_is_clear(self, loading):
        """A scene has the heap to itself. An errand shares it with the scene alone."""
        self._check_only({self._scene} if loading in _ERRANDS else set())
        if loading not in _ERRANDS:
            self._scene = loading

    def _check_errands_are_gone(self):
        app = self.linked.app
        if not (get(app, "job") or get(app, "port._answer") or get(app, "switching")):
            self._check_only({self._scene})

    def _check_only(self, allowed):
        def others():
            loads = self.linked.importer.alive()
            return [(it.asked, it.file) for it in loads if it.asked not in allowed | {*FOR_GOOD}]

        if others():
            gc.collect()
        assert not others(), f"still loaded, after: {self.source.said}"

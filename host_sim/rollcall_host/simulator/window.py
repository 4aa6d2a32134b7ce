"""The simulator's window: feeds the keyboard and mouse to the firmware, and shows its display."""

import os
import time
from functools import partial

import pygame

from rollcall_firmware.kernel.loop import Loop
from rollcall_firmware.kernel.power import DARK, DIM

from . import clipboard, keyboard, pointer
from .board import SimulatedBoard
from .case import Case
from .double_click import DoubleClick
from .starting import arrive

FRAME_SECONDS = 1 / 60
_WIDEST = 1200
_MOUSE = -1  # among the codes of the keyboard's keys


def display_is_available() -> bool:
    try:
        pygame.display.init()
    except pygame.error:
        return False
    # With no desktop SDL settles for a driver that shows nothing. That counts only if asked for.
    invisible = pygame.display.get_driver() in ("offscreen", "dummy")
    return not invisible or bool(os.environ.get("SDL_VIDEODRIVER"))


def opening_size(board: SimulatedBoard, desktop: tuple[int, int]) -> tuple[int, int]:
    """The largest that leaves room for a title bar and a task bar."""
    room = min(desktop[0], _WIDEST), int(desktop[1] * 0.9)
    return Case.size_at(board, Case.zoom_for(board, room))


class Window:
    def __init__(self, app: Loop, board: SimulatedBoard) -> None:
        self._app, self._board = app, board
        self.open = True
        self.caption = ""
        self._level = board.panel.level
        self._held: dict[int, int] = {}  # the board's key that a PC's key, or the mouse, holds
        self._double_click = DoubleClick(app)
        board.copy_result = partial(clipboard.copy_result, board.copied_site)
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_caption("Roll Call")
        self.resize(opening_size(board, pygame.display.get_desktop_sizes()[0]))

    def resize(self, size: tuple[int, int]) -> None:
        self.surface = pygame.display.set_mode(size, pygame.RESIZABLE)
        self.case = Case(self._board, self.surface.get_size())
        self._board.controller.changed = True

    def run(self) -> None:
        while self.open:
            self.frame()

    def frame(self) -> None:
        """Take input, run the firmware until the next frame is due, and show any change."""
        board, app = self._board, self._app
        due = time.monotonic() + FRAME_SECONDS
        self._double_click.look()
        events = pygame.event.get()
        for event in events:
            self._handle(event)
        while (idle := app.step()) <= 0 and not board.controller.changed and time.monotonic() < due:
            pass
        caption = app.said if app.session.setting("speech") else ""
        caption = "Asleep. Press a button to wake it." if board.panel.level == DARK else caption
        level = board.panel.level
        if events or board.controller.changed or (caption, level) != (self.caption, self._level):
            board.controller.changed = False
            self.caption, self._level = caption, level
            picture = board.controller.picture()
            if level in (DIM, DARK):
                picture = picture // 2 * (level != DARK)
            self.case.draw(self.surface, picture, caption)
            pygame.display.flip()
        board.wait(min(idle, int((due - time.monotonic()) * 1000)), app.listening)

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self.open = False
        elif event.type == pygame.WINDOWSIZECHANGED:
            self.case = Case(self._board, self.surface.get_size())
        elif event.type == pygame.KEYDOWN:
            self._catch_up()
            if not keyboard.type_name(self._app, event.key, getattr(event, "unicode", "")):
                self._type(event.key, getattr(event, "scancode", 0))
        elif event.type == pygame.KEYUP:
            self._release(event.key)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release(_MOUSE)
            self._double_click.release()
        elif event.type == pygame.MOUSEWHEEL:
            self._board.turn(-event.y)  # so that rolling it down goes down a list

    def _catch_up(self) -> None:
        """Any button pressed just before comes first, and so does the scene that it leads to."""
        arrive(self._app)
        self._app.step()
        arrive(self._app)

    def _type(self, key: int, scancode: int) -> None:
        app, number = self._app, keyboard.number_of(key, scancode)
        button = keyboard.button_for(app, self._board, key, number)
        if button is not None:
            self._hold(key, button)
        elif not app.interrupt():
            keyboard.shortcut(app, key, number)

    def _click(self, point: tuple[int, int]) -> None:
        second = self._double_click.is_second(point)
        self._catch_up()
        if self._double_click.meets_something_new(self._board.panel.level == DARK) and second:
            return
        pixel = self.case.pixel_at(point)
        if pixel and self._app.interrupt():
            return
        button = pointer.click(self._app, *pixel, second) if pixel else self.case.button_at(point)
        if button is not None:
            self._hold(_MOUSE, button)

    def _hold(self, holder: int, button: int) -> None:
        if holder not in self._held:
            self._held[holder] = button
            self._board.set_key(button, True)

    def _release(self, holder: int) -> None:
        button = self._held.pop(holder, None)
        if button is not None and button not in self._held.values():
            self._board.set_key(button, False)

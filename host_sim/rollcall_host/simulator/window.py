"""The simulator's window: feeds the keyboard and mouse to the firmware, and shows its display."""

import os
import time

import pygame

from rollcall_firmware.shell import buttons
from rollcall_firmware.shell.idle import DARK, DIM
from rollcall_firmware.shell.loop import Loop
from rollcall_firmware.ui import keymap

from . import pointer
from .board import SimulatedBoard
from .case import Case

FRAME_SECONDS = 1 / 60

_BUTTONS = {
    **{getattr(pygame, f"K_{key + 1}"): key for key in range(5)},
    **{getattr(pygame, f"K_KP_{key + 1}"): key for key in range(5)},
    pygame.K_SPACE: buttons.ROLL_KEY,
    pygame.K_r: buttons.ROLL_KEY,
    pygame.K_s: buttons.SCORE_KEY,
}
# By position as well, for keyboards whose top row gives digits only with Shift.
_TOP_ROW = {pygame.KSCAN_1 + key: key for key in range(5)}
_LONG_PRESSES = {
    pygame.K_m: keymap.MENU,
    pygame.K_h: keymap.HINT,
    pygame.K_a: keymap.REPEAT,
    pygame.K_v: keymap.SPEECH,
}
_LIST_KEYS = {
    pygame.K_UP: keymap.PREVIOUS,
    pygame.K_DOWN: keymap.NEXT,
    pygame.K_LEFT: keymap.OTHER,
    pygame.K_RIGHT: keymap.OTHER,
    pygame.K_TAB: keymap.OTHER,
    pygame.K_RETURN: keymap.CHOOSE,
    pygame.K_KP_ENTER: keymap.CHOOSE,
}


def display_is_available() -> bool:
    try:
        pygame.display.init()
    except pygame.error:
        return False
    # With no desktop SDL settles for a driver that shows nothing. That counts only if asked for.
    invisible = pygame.display.get_driver() in ("offscreen", "dummy")
    return not invisible or bool(os.environ.get("SDL_VIDEODRIVER"))


class Window:
    def __init__(self, app: Loop, board: SimulatedBoard) -> None:
        self._app, self._board = app, board
        self.open = True
        self.caption = ""
        self._level = board.panel.level
        self._clicked: int | None = None  # the key that the mouse is holding down
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_caption("Roll Call")
        width, height = pygame.display.get_desktop_sizes()[0]
        panel = board.controller.size
        zoom = Case.zoom_for(panel, (min(width, 1200), int(height * 0.9)))
        self.resize(Case.size_at(panel, zoom))

    def resize(self, size: tuple[int, int]) -> None:
        self.surface = pygame.display.set_mode(size, pygame.RESIZABLE)
        self.case = Case(self._board.controller.size, self.surface.get_size())
        self._board.controller.changed = True

    def run(self) -> None:
        while self.open:
            self.frame()

    def frame(self) -> None:
        """Take input, run the firmware until the next frame is due, and show any change."""
        board, app = self._board, self._app
        due = time.monotonic() + FRAME_SECONDS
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
            self.case.draw(self.surface, picture, board.down, caption)
            pygame.display.flip()
        board.wait(min(idle, int((due - time.monotonic()) * 1000)), app.listening)

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self.open = False
        elif event.type == pygame.WINDOWSIZECHANGED:
            self.case = Case(self._board.controller.size, self.surface.get_size())
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            key = _BUTTONS.get(event.key, _TOP_ROW.get(getattr(event, "scancode", 0)))
            if key is not None:
                self._board.set_key(key, event.type == pygame.KEYDOWN)
            elif event.type == pygame.KEYDOWN:
                self._app.step()  # any button pressed just before this key comes first
                self._shortcut(event.key)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._app.step()
            self._click(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and self._clicked is not None:
            self._board.set_key(self._clicked, False)
            self._clicked = None

    def _shortcut(self, key: int) -> None:
        app = self._app
        if app.interrupt():
            return
        if key in _LONG_PRESSES:
            pointer.press(app, _LONG_PRESSES[key])
        elif key in _LIST_KEYS:
            pointer.navigate(app, _LIST_KEYS[key])
        elif key in (pygame.K_ESCAPE, pygame.K_BACKSPACE):
            pointer.escape(app)
        elif key in (pygame.K_6, pygame.K_KP_6) and app.screen.longs[keymap.CHOOSE] == "6":
            pointer.press(app, keymap.ROLL)

    def _click(self, point: tuple[int, int]) -> None:
        pixel = self.case.pixel_at(point)
        if pixel and self._app.interrupt():
            return
        self._clicked = pointer.click(self._app, *pixel) if pixel else self.case.button_at(point)
        if self._clicked is not None:
            self._board.set_key(self._clicked, True)

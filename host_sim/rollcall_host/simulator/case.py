"""Draws the handheld around its display, and knows what lies under the mouse."""

import textwrap

import pygame

from rollcall_firmware.shell.buttons import ROLL_KEY, SCORE_KEY

from .panels import Picture

# In units of which the display is 320 wide, whatever its pixels.
_DISPLAY_WIDTH = 320
_SIDE, _TOP, _BELOW = 24, 30, 112
_DESK, _SHELL, _EDGE, _BEZEL = "#14171c", "#2b313b", "#444d5b", "#050506"
_CAP, _CAP_DOWN, _AMBER, _PRINT, _DARK = "#f4efe2", "#c9c2ae", "#ffb21e", "#b9c1cc", "#1b1f26"
_CAPTION_COLUMNS = 68
_HELP = "Arrows move   Enter chooses   Esc back   M menu   H hint   V voice"


class Case:
    def __init__(self, panel_size: tuple[int, int], window_size: tuple[int, int]) -> None:
        """Lay out the largest handheld that fits, with a whole number of dots to a pixel."""
        self._panel_size = panel_size
        self.zoom = self.zoom_for(panel_size, window_size)
        self._unit = self.zoom * panel_size[0] / _DISPLAY_WIDTH
        self._body = pygame.Rect((0, 0), self.size_at(panel_size, self.zoom))
        self._body.center = (window_size[0] // 2, window_size[1] // 2)
        self.display = self._rect(_SIDE, _TOP, 0, 0)
        self.display.size = (panel_size[0] * self.zoom, panel_size[1] * self.zoom)
        below = _TOP + self.display.height / self._unit
        self.buttons = {
            key: self._rect(_SIDE + 13 + 64 * key, below + 14, 38, 38) for key in range(5)
        }
        self.buttons[SCORE_KEY] = self._rect(_SIDE + 13, below + 62, 102, 24)
        self.buttons[ROLL_KEY] = self._rect(_SIDE + 205, below + 62, 102, 24)
        self._help_y = self._rect(0, below + 98, 0, 0).y
        self._font = pygame.font.Font(None, round(18 * self._unit))
        self._small = pygame.font.Font(None, round(13 * self._unit))

    @staticmethod
    def size_at(panel_size: tuple[int, int], zoom: int) -> tuple[int, int]:
        unit = zoom * panel_size[0] / _DISPLAY_WIDTH
        width, height = panel_size[0] * zoom, panel_size[1] * zoom
        return width + round(2 * _SIDE * unit), height + round((_TOP + _BELOW) * unit)

    @classmethod
    def zoom_for(cls, panel_size: tuple[int, int], room: tuple[int, int]) -> int:
        zoom = 1
        while pygame.Rect((0, 0), room).contains((0, 0), cls.size_at(panel_size, zoom + 1)):
            zoom += 1
        return zoom

    def button_at(self, point: tuple[int, int]) -> int | None:
        return next((key for key, rect in self.buttons.items() if rect.collidepoint(point)), None)

    def pixel_at(self, point: tuple[int, int]) -> tuple[int, int] | None:
        if not self.display.collidepoint(point):
            return None
        return (point[0] - self.display.x) // self.zoom, (point[1] - self.display.y) // self.zoom

    def draw(self, surface: pygame.Surface, picture: Picture, down: set[int], caption: str) -> None:
        unit = self._unit
        surface.fill(_DESK)
        shell = self._body.inflate(-6 * unit, -6 * unit)
        pygame.draw.rect(surface, _SHELL, shell, border_radius=round(20 * unit))
        pygame.draw.rect(surface, _EDGE, shell, max(1, round(unit)), round(20 * unit))
        bezel = self.display.inflate(12 * unit, 12 * unit)
        pygame.draw.rect(surface, _BEZEL, bezel, border_radius=round(6 * unit))
        name_at = (shell.centerx, (shell.top + bezel.top) // 2 + 1)
        lines = textwrap.wrap(caption, _CAPTION_COLUMNS, max_lines=2, placeholder=" ...")
        for row, line in enumerate(lines or ["R O L L   C A L L"]):
            rise = round((max(len(lines), 1) - 1 - 2 * row) * 4.5 * unit)
            self._print(surface, self._small, line, _AMBER, (name_at[0], name_at[1] - rise))
        self._print(surface, self._small, _HELP, _PRINT, (shell.centerx, self._help_y))

        pixels = pygame.image.frombytes(picture.tobytes(), self._panel_size, "RGB")
        surface.blit(pygame.transform.scale(pixels, self.display.size), self.display)

        names = {SCORE_KEY: "Score  (S)", ROLL_KEY: "Roll  (Space)"}
        for key, rect in self.buttons.items():
            radius = rect.height // 2
            pygame.draw.rect(surface, _DARK, rect.move(0, 3 * unit), border_radius=radius)
            cap = rect.move(0, 2 * unit) if key in down else rect
            colour = _CAP_DOWN if key in down else _AMBER if key == ROLL_KEY else _CAP
            pygame.draw.rect(surface, colour, cap, border_radius=radius)
            self._print(surface, self._font, names.get(key, str(key + 1)), _DARK, cap.center)

    def _rect(self, x: float, y: float, width: float, height: float) -> pygame.Rect:
        scaled = [round(length * self._unit) for length in (x, y, width, height)]
        return pygame.Rect(scaled).move(self._body.topleft)

    @staticmethod
    def _print(
        surface: pygame.Surface, font: pygame.font.Font, text: str, colour: str, at: tuple[int, int]
    ) -> None:
        image = font.render(text, True, colour)
        surface.blit(image, image.get_rect(center=at))

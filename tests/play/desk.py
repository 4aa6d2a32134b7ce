"""A player who has only the simulator's window: its keyboard and its mouse."""

import pygame
from PIL import Image

from rollcall_host.simulator.window import Window


class Desk:
    """A player at the window, on the Player's fake clock."""

    def __init__(self, player):
        self.player = player
        player.board.wait = lambda *_: None
        self.window = Window(player.app, player.board)

    def post(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, **details))
        self.window.frame()
        self.player.wait(200)

    def type(self, *names):
        for name in names:
            self.post(pygame.KEYDOWN, key=pygame.key.key_code(name))
            self.post(pygame.KEYUP, key=pygame.key.key_code(name))
            self.player.wait(150)  # so that another makes no double tap

    def hold(self, name):
        """For long enough to be a long press."""
        self.post(pygame.KEYDOWN, key=pygame.key.key_code(name))
        self.player.wait(600)
        self.post(pygame.KEYUP, key=pygame.key.key_code(name))

    def click(self, point):
        self.window.frame()
        self.post(pygame.MOUSEBUTTONDOWN, button=1, pos=point)
        self.post(pygame.MOUSEBUTTONUP, button=1, pos=point)
        self.player.wait(300)  # so that another makes no double click

    def click_pixel(self, x, y):
        case = self.window.case
        self.click((case.display.x + x * case.zoom, case.display.y + y * case.zoom))

    def picture(self):
        self.window.frame()
        surface = self.window.surface
        return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))

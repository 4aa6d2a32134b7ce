"""Reads which dice to hold: "1 3" by position, or "fives" and "faces 1 2 3 4" by face."""

import re

from rollcall.sheet import Game

from ..line_names import face_named

_HOW = "name the dice by position, 1 to 5 from the left, or by face: hold 1 3, or hold faces 6 6"


def dice_to_hold(text: str, game: Game) -> set[int]:
    """Their positions, from 0. ValueError says what is wrong."""
    words = re.sub(r",|and", " ", {"all": "12345", "none": ""}.get(text, text)).split()
    typed = "".join(words)
    if listed := re.fullmatch(r"faces?([1-6]+)", typed):
        return _one_for_each([int(digit) for digit in listed[1]], game)
    faces = [face for face in map(face_named, words) if face]
    if faces and len(faces) == len(words):
        return _one_for_each([f for f in set(faces) for _ in range(game.dice.count(f) or 1)], game)
    if typed.strip("12345"):
        raise ValueError(_HOW)
    if len(set(typed)) < len(typed):
        raise ValueError("a position is named twice; for faces, type as in: hold faces 4 4")
    return {int(digit) - 1 for digit in typed}


def _one_for_each(faces: list[int], game: Game) -> set[int]:
    """Among dice that are alike, those already held come first, and then the leftmost."""
    order = sorted(range(len(game.dice)), key=lambda die: not game.held[die])
    chosen: set[int] = set()
    for face in set(faces):
        showing = [die for die in order if game.dice[die] == face]
        if len(showing) < faces.count(face):
            many = f"only {len(showing)} of the dice" if showing else "none of the dice"
            raise ValueError(f"{many} {'show' if len(showing) > 1 else 'shows'} a {face}")
        chosen.update(showing[: faces.count(face)])
    return chosen

"""What is in each picture of the assembly page."""

from typing import NamedTuple

from .. import layout, solids
from ..layout import BY_NAME
from ..solids import Coloured

_COLOURS = {"front": "shell", "back": "shell", "door": "shell", "cap-roll": "amber"}
_CAPS = [name for name in layout.PRINTED if name.startswith("cap")]


class Item(NamedTuple):
    solids: Coloured
    label: str = ""
    lift: float = 0  # above its place, to show that it goes in now
    slide: float = 0  # the same, towards the top edge


class Scene(NamedTuple):
    items: list[Item]
    behind: bool = False  # seen from the back
    lit: bool = False  # with the game on the display
    bearing: float = -12  # of the camera, in degrees, from the bottom edge
    elevation: float = 52
    size: tuple[int, int] = (880, 760)


def _printed(name: str) -> Coloured:
    return [(_COLOURS.get(name, "cream"), solid) for solid in solids.printed(name)]


def _board(fitted: list[str]) -> Item:
    placed = [BY_NAME[name] for name in fitted]
    on_it = [solid for part in placed for solid in solids.body(part) + solids.solder(part)]
    spacers = _printed("spacer") if "Display" in fitted else []
    return Item([("board", solids.board()), *on_it, *spacers])


def _soldering() -> dict[str, Scene]:
    buttons = {part.name: part.reference for part in layout.BUTTONS}
    steps = {
        "small-parts": {"D1": "D1", "Power": "SW8", "R1": "R1", "R2": "R2", "C1": "C1"},
        "buttons": dict.fromkeys(buttons, ""),
        "pico": {"Pico": "Pico"},
        "holder": {"Battery": "Holder", "Clock": "Clock"},
        "display": {"Display": "Display"},
        "sound": {"Amplifier": "Amplifier", "Piezo": "or piezo"},
    }
    scenes: dict[str, Scene] = {}
    fitted: list[str] = []
    for step, labels in steps.items():
        lift = {"small-parts": 0, "display": 34}.get(step, 12)
        items = [Item(solids.body(BY_NAME[name]), labels[name], lift) for name in labels]
        if step == "display":
            items += [Item([spacer], "Spacer", 3) for spacer in _printed("spacer")]
        behind = BY_NAME[next(iter(labels))].behind
        view = {"small-parts": (0, 75), "display": (-12, 32)}.get(step, (-12, 52))
        scenes[step] = Scene([_board(fitted), *items], behind, False, *view)
        fitted += labels
    return scenes


def _print_bed() -> Scene:
    shells = {"front": (-48, 25), "back": (48, 25), "door": (42, -100)}
    small = [name for name, places in layout.PRINTED.items() if name not in shells for _ in places]
    places = [*shells.items()]
    places += [(name, (-78 + i % 3 * 30, -48 - i // 3 * 22)) for i, name in enumerate(small)]
    items = []
    for index, (name, (x, y)) in enumerate(places):
        solid = solids.on_the_bed(name).translate((x, y, 0))
        first = name not in dict(places[:index])
        items.append(Item([(_COLOURS.get(name, "cream"), solid)], f"{name}.stl" if first else ""))
    return Scene(items, bearing=0, size=(1100, 760))


def scenes() -> dict[str, Scene]:
    """By the stem of each picture's file."""
    board = _board([*BY_NAME])
    front, back, door = (_printed(name) for name in ("front", "back", "door"))
    caps = [cap for name in _CAPS for cap in _printed(name)]
    face = Item(front + caps + solids.speaker())
    closed = [face, board, Item(back + solids.screws())]
    finished = [*closed, Item(door + solids.cells())]
    labels = {"cap-3": "3: the dot", "cap-roll": "Roll: round", "cap-score": "Score: square"}
    loose = [Item(_printed(name), labels.get(name, ""), 14) for name in _CAPS]
    return {
        "handheld": Scene(finished, lit=True, bearing=14, elevation=66, size=(1100, 1100)),
        "handheld-back": Scene(finished, behind=True, bearing=-38, elevation=36),
        "printed": _print_bed(),
        **_soldering(),
        "caps": Scene([Item(front), *loose, Item(solids.speaker(), "Speaker", 14)], behind=True),
        "closing": Scene(
            [face, board._replace(lift=26), Item(back, "", 62), Item(solids.screws(), "", 92)],
            behind=True,
            bearing=-24,
            elevation=24,
            size=(880, 900),
        ),
        "cells": Scene([*closed, Item(solids.cells()), Item(door, "Door", slide=42)], behind=True),
    }

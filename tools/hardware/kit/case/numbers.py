"""What case.scad needs to know of the board, as the text of board.scad."""

import json

from .. import layout, parts
from ..layout import BUTTONS, BY_NAME
from ..shapes import Block


def _middle(block: Block) -> tuple[float, ...]:
    return block.x, block.y, (block.bottom + block.top) / 2


def numbers() -> str:
    pico, switch, holder = BY_NAME["Pico"], BY_NAME["Power"], BY_NAME["Battery"]
    knob, bootsel, speaker = switch.block("knob"), pico.block("bootsel"), parts.SPEAKER.outline
    cells = parts.CELL[0], parts.CELL_ROWS[-1] - parts.CELL_ROWS[0] + parts.CELL[1]
    values = {
        "board": (layout.WIDTH, layout.HEIGHT),
        "thickness": layout.THICKNESS,
        "corner": layout.CORNER,
        "room_in_front": layout.ROOM_IN_FRONT,
        "room_behind": layout.ROOM_BEHIND,
        "screws": layout.SCREWS,
        "screw_hole": layout.SCREW_HOLE,
        "screw_head": parts.SCREW_HEAD,
        "post": layout.POST,
        "props": layout.PROPS,
        "picture": (*layout.PICTURE, *parts.PICTURE),
        "speaker": (*layout.SPEAKER, speaker.width, speaker.depth),
        "cells": (holder.x, holder.y, *cells),
        "die_pitch": layout.DIE_PITCH,
        "holds": [(button.x, button.y) for button in BUTTONS[:5]],
        **{name.lower(): BY_NAME[name].point(0, 0) for name in ("Score", "Roll", "Piezo")},
        "plunger": parts.BUTTON.height,
        "usb": _middle(pico.block("usb")),
        "bootsel": (bootsel.x, bootsel.y, bootsel.bottom),
        "switch": (switch.x, switch.y, _middle(knob)[2]),
        "on": 1 if knob.y > switch.y else -1,
        "standoff": parts.STANDOFF,
        "display_hole": parts.DISPLAY_HOLE,
    }
    rounded = json.loads(json.dumps(values), parse_float=lambda text: round(float(text), 4))
    return (
        "// Made by `make hardware` from the board's numbers, in tools/hardware/kit.\n"
        "// A list of four is a middle and a size. `on` is the way that the switch goes on, in y.\n"
    ) + "".join(f"{name} = {value};\n" for name, value in rounded.items())

"""The committed STL files, put together with the board and every part on it."""

from itertools import combinations

import numpy as np
import pytest
from manifold3d import Manifold

from tools.hardware.kit import layout, parts, solids
from tools.hardware.kit.layout import BUTTONS, BY_NAME
from tools.hardware.kit.shapes import Block
from tools.hardware.kit.solids import printed, rod, solid_of, union, whole

TOUCH = 0.01  # mm³: faces that meet overlap by rounding
CLEAR = 0.2  # mm between the case and a part that it shouldn't touch

FRONT, BACK, DOOR = (printed(name)[0] for name in ("front", "back", "door"))
SHELLS = union([FRONT, BACK, DOOR])
CAPS = {
    part.name: cap
    for name, places in layout.PRINTED.items()
    for place, cap in zip(places, printed(name), strict=True)
    for part in BUTTONS
    if name.startswith("cap") and place == (part.x, part.y)
}
PARTS = {part.name: whole(solids.body(part) + solids.solder(part)) for part in layout.PLACED}
CELLS, SPEAKER, SCREWS = whole(solids.cells()), whole(solids.speaker()), whole(solids.screws())
LOADED_BOARD = union([solids.board(), *PARTS.values(), *printed("spacer"), CELLS])
EVERYTHING = {
    "front": FRONT,
    "back": BACK,
    "door": DOOR,
    **{f"{name}'s cap": cap for name, cap in CAPS.items()},
    "spacers": union(printed("spacer")),
    "cells": CELLS,
    "speaker": SPEAKER,
    **PARTS,
}
FACE, UNDERSIDE = FRONT.bounding_box()[5], BACK.bounding_box()[2]
each_button = pytest.mark.parametrize("button", BUTTONS, ids=lambda part: part.name)


def overlap(one, other):
    return (one ^ other).volume()


def on_the_way(moving, way, obstacle, step=0.5):
    """The overlap at each step of a straight move."""
    shares = np.linspace(0, 1, round(np.linalg.norm(way) / step) + 1)
    return [overlap(moving.translate(tuple(np.multiply(way, s))), obstacle) for s in shares]


def box(x, y, width, depth, bottom, top):
    return solid_of(Block("", "", x, y, width, depth, bottom, top))


def collisions(things):
    pairs = combinations(things, 2)
    return [(one, other) for one, other in pairs if overlap(things[one], things[other]) > TOUCH]


def test_nothing_collides():
    assert len(CAPS) == 7
    assert collisions(EVERYTHING) == []
    assert [n for n, thing in EVERYTHING.items() if overlap(thing, solids.board()) > TOUCH] == []


def test_a_display_that_stood_higher_would_collide():
    raised = EVERYTHING | {"Display": PARTS["Display"].translate((0, 0, 2))}
    assert ("front", "Display") in collisions(raised)


def test_the_case_stands_clear_of_every_part():
    case = union([SHELLS, SPEAKER])
    gaps = {name: case.min_gap(solid, 2) for name, solid in (PARTS | {"cells": CELLS}).items()}
    assert {name: gap for name, gap in gaps.items() if gap < CLEAR} == {}


def test_the_board_is_clamped_at_each_screw_and_held_up_under_the_buttons():
    for x, y in layout.SCREWS:
        assert overlap(rod(x, y, layout.POST, -0.1, 0.1), FRONT) > 1
    for x, y in layout.SCREWS + layout.PROPS:
        assert overlap(rod(x, y, layout.POST, -layout.THICKNESS - 0.1, 0), BACK) > 1


def test_each_screw_passes_through_the_back_and_bites_in_the_front():
    assert overlap(SCREWS, union([BACK, DOOR, LOADED_BOARD])) < TOUCH
    for _, screw in solids.screws():
        bite = (screw ^ FRONT).bounding_box()
        assert bite[5] - bite[2] > 5 and bite[5] < FACE - 1.5


def test_the_shells_go_on_straight():
    assert max(on_the_way(union([FRONT, SPEAKER]), (0, 0, 12), LOADED_BOARD + BACK, 1)) < TOUCH
    assert max(on_the_way(BACK, (0, 0, -20), LOADED_BOARD, 1)) < TOUCH


def test_the_spacers_carry_the_display_and_cannot_fall_out():
    for spacer in printed("spacer"):
        assert overlap(spacer.translate((0, 0, 0.1)), PARTS["Display"]) > TOUCH
        lifted = PARTS["Display"].translate((0, 0, layout.ROOM_IN_FRONT - parts.DISPLAY.height))
        assert overlap(spacer.translate((0.5, 0, 0)), lifted) > TOUCH


@each_button
def test_a_cap_reaches_its_switch_and_does_not_hold_it_down(button):
    cap, plunger = CAPS[button.name], solid_of(button.block("plunger"))
    gap = cap.min_gap(plunger, 2)
    assert parts.PLUNGER_TOLERANCE < gap <= 0.5
    pressed_in = overlap(cap.translate((0, 0, -gap - 0.1)), plunger)
    assert pressed_in == pytest.approx(plunger.slice(parts.BUTTON.height - 0.1).area() * 0.1, 0.01)


@each_button
def test_a_cap_has_room_to_travel_and_still_stands_out(button):
    cap, plunger = CAPS[button.name], solid_of(button.block("plunger"))
    travel = cap.min_gap(plunger, 2) + parts.PLUNGER_TOLERANCE + parts.PRESS
    others = [other for name, other in CAPS.items() if name != button.name]
    obstacles = union([SHELLS, LOADED_BOARD - plunger, *others])
    assert max(on_the_way(cap, (0, 0, -travel), obstacles, 0.25)) < TOUCH
    assert cap.translate((0, 0, -travel)).slice(FACE + 0.5).area() > 20


@each_button
def test_a_cap_slides_freely_and_cannot_fall_out(button):
    cap = CAPS[button.name]
    assert cap.translate((0, 0, -0.5)).min_gap(FRONT, 1) > 0.25
    assert overlap(cap.translate((0, 0, 0.2)), FRONT) > 1


def test_the_caps_can_be_told_apart_by_touch():
    top = {name: cap.bounding_box()[5] for name, cap in CAPS.items()}
    assert all(top["Button 3"] > top[f"Button {die}"] + 0.6 for die in (1, 2, 4, 5))

    def squareness(name):
        section = CAPS[name].slice(FACE + 0.5)
        left, bottom, right, up = section.bounds()
        return section.area() / (right - left) / (up - bottom)

    assert squareness("Roll") < 0.8 and squareness("Score") > 0.97
    assert len(CAPS["Score"].slice(top["Score"] - 0.2).decompose()) == 3  # its ridges


def test_the_window_shows_the_whole_picture_and_little_else():
    (width, height), glass = parts.PICTURE, BY_NAME["Display"].block("glass")
    view = box(*layout.PICTURE, width + 1, height + 1, glass.top, 30)
    assert overlap(view, union([FRONT, *CAPS.values()])) < TOUCH
    cover = FRONT.project()
    assert (solid_of(glass).project() - cover).area() < 1.15 * width * height


@pytest.mark.parametrize("solid, share", [(SPEAKER, 0.2), (PARTS["Piezo"], 0.1)])
def test_sound_has_a_way_out(solid, share):
    assert (solid.project() - FRONT.project()).area() > share * solid.project().area()


def test_a_usb_plug_goes_all_the_way_in():
    socket = BY_NAME["Pico"].block("usb")
    z, mouth = (socket.bottom + socket.top) / 2, socket.y - socket.depth / 2
    plug = box(socket.x, mouth - 15, 12, 30, z - 4.25, z + 4.25)  # a fat one: 12 by 8.5 mm
    assert overlap(plug, SHELLS + LOADED_BOARD) < TOUCH


def test_a_toothpick_reaches_bootsel():
    button = BY_NAME["Pico"].block("bootsel")
    toothpick = rod(button.x, button.y, 2.4, UNDERSIDE - 10, button.bottom)
    assert overlap(toothpick, SHELLS + LOADED_BOARD) < TOUCH
    assert overlap(toothpick.translate((1, 0, 0)), BACK) > 1  # a tube guides it


def test_the_switch_stands_out_and_slides_both_ways():
    knob = solid_of(BY_NAME["Power"].block("knob"))
    beside = box(0, BY_NAME["Power"].y - 10, 200, 1, -30, 30)
    assert knob.bounding_box()[3] > (SHELLS ^ beside).bounding_box()[3] + 1.5
    both = Manifold.batch_hull([knob, knob.translate((0, -parts.SLIDE, 0))])
    assert both.min_gap(SHELLS, 2) > 0.8


def test_the_cells_lift_out_once_the_door_is_off():
    rest = union([FRONT, BACK, SCREWS, *PARTS.values()])
    assert max(on_the_way(CELLS, (0, 0, -20), rest, 1)) < TOUCH
    assert max(on_the_way(CELLS, (0, 0, -20), DOOR, 1)) > 100


def test_the_door_slides_off_and_only_its_catches_resist():
    assert max(on_the_way(DOOR, (0, 45, 0), union([FRONT, SCREWS, LOADED_BOARD]), 1.5)) < TOUCH
    assert overlap(DOOR.translate((0, 3, 0)), BACK) > 0.5
    end = DOOR.bounding_box()[1]
    without_catches = DOOR - box(0, end, 200, 11, -30, 30)
    assert max(on_the_way(without_catches, (0, 45, 0), BACK, 1.5)) < TOUCH
    for z in (-0.5, 0.5):  # its rails hold it in and out
        assert overlap(DOOR.translate((0, 0, z)), BACK) > 5

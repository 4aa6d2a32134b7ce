// Roll Call's case, for OpenSCAD 2021.01 or later. Lengths are millimetres.
// It is drawn as it is held: x to the right, y up, z towards the player from the board's front face.
// Each part is exported lying as it should be printed, and needs no supports.

part = "all"; // [all, front, back, door, cap, cap-3, cap-roll, cap-score, spacer]

/* [Fit] */
// Between a cap and its hole, on each side. Raise it if a cap sticks.
cap_gap = 0.3;
// From a switch's plunger to its cap, with the cap fully out. Raise it if a button is always down.
cap_play = 0.35;
// Between the door and its rails, on each side.
door_gap = 0.2;
// How far the door's catches stand out. Raise it if the door is loose.
catch = 0.6;
// The hole that an M3 screw cuts its own thread in.
pilot = 2.6;
// Round the board.
board_gap = 0.35;

/* [Shape] */
wall = 2;
face = 2;
base = 2.6;
// How far the caps stand out of the face.
cap_rise = 2;
// How far the edges of the two faces slope in, and over what height.
bevel = [1.1, 2];
// The window's margin round the picture.
margin = 0.8;

/* [Hidden] */
include <board.scad>
$fn = 32;
nudge = 0.01;
top = room_in_front + face;
back_face = -thickness;
inside_back = back_face - room_behind;
bottom = inside_back - base;
outside = board_gap + wall;
lip = [0.9, 1.4]; // its width and depth
flange = [0.75, 1.2]; // a cap's rim: its width and thickness
cap_bottom = plunger + cap_play;
engraving = 0.4;
opening_top = back_face - 0.3; // of the openings for USB and the switch
usb_opening = [12.6, 9]; // for a plug's body
switch_opening = [7, 5];
door_width = cells[2] + 4.5;
door_end = cells.y - cells[3] / 2 - 1.5;
rail = [1, 1.15]; // the V that the door slides in: its depth, and half its height

// ---- Helpers

module between(low, high) translate([0, 0, low]) linear_extrude(high - low) children();
module at(places) for (place = places) translate([place.x, place.y]) children();
module rounded(size, radius) offset(radius) square([size.x, size.y] - 2 * [radius, radius], center = true);
module outline(grown) rounded(board + 2 * [grown, grown], corner + grown);
module slice(z) between(z - nudge / 2, z + nudge / 2) children();
module words(words, size) {
    font = "Liberation Sans:style=Bold";
    text(words, size, font, halign = "center", valign = "center", spacing = 1.15, $fn = 8);
}

// The outside of a shell, from where the two meet to its bevelled face.
module body(z) hull() {
    between(min(0, z + bevel.y), max(0, z - bevel.y)) outline(outside);
    between(min(0, z), max(0, z)) outline(outside - bevel.x);
}

// The posts round the screws, joined to their corners.
module posts() intersection() {
    outline(board_gap + nudge);
    for (screw = screws) translate(screw) hull() {
        circle(d = post);
        translate([sign(screw.x), sign(screw.y)] * corner) square(post, center = true);
    }
}

// Where the bottom wall is cut for USB, and the right one for the switch.
module openings(grown, usb_low, switch_low) {
    between(usb_low, nudge) translate([usb.x, -board.y / 2 - outside])
        square([usb_opening.x + grown, 2 * outside], center = true);
    between(switch_low, nudge) translate([board.x / 2 + outside, switch.y])
        square([2 * outside, switch_opening.x + grown], center = true);
}

// ---- Caps

module cap_shape(kind) {
    if (kind == "roll") circle(d = 13.5, $fn = 48);
    else if (kind == "score") rounded([12, 12], 1);
    else rounded([die_pitch - 2.2, 8.4], 1.8);
}

// Each cap's shape in its place, grown.
module cap_shapes(grown) {
    at(holds) offset(grown) cap_shape("hold");
    at([roll]) offset(grown) cap_shape("roll");
    at([score]) offset(grown) cap_shape("score");
}

module cap(kind) {
    crown = top + cap_rise;
    between(cap_bottom, cap_bottom + flange.y) offset(flange.x) cap_shape(kind);
    hull() {
        between(cap_bottom, crown - 0.6) cap_shape(kind);
        between(cap_bottom, crown) offset(-0.6) cap_shape(kind);
    }
    // What a finger feels: a dot on button 3, and ridges on Score, like the lines of a sheet.
    if (kind == "3") translate([0, 0, crown - nudge]) cylinder(0.9, d1 = 2.4, d2 = 1.2);
    if (kind == "score") between(crown - nudge, crown + 0.7)
        at([[0, -3.2], [0, 0], [0, 3.2]]) rounded([9, 1.3], 0.5);
}

// ---- The front shell

module grille() {
    for (row = [-2:2]) translate([speaker.x, speaker.y + 3.2 * row])
        rounded([speaker[2] - 6 - 1.5 * row * row, 1.5], 0.7, $fn = 12);
    translate(piezo) for (turn = [0:60:359]) rotate(turn) translate([3, 0]) circle(d = 1.6, $fn = 12);
    translate(piezo) circle(d = 1.6, $fn = 12);
}

// A rim that locates the speaker, with a gap at each end for its wires.
module speaker_rim() translate([speaker.x, speaker.y]) difference() {
    size = [speaker[2], speaker[3]];
    rounded(size + [3.2, 3.2], 3.2);
    rounded(size + [0.8, 0.8], 2);
    square([2 * size.x, 8], center = true);
}

module window() translate([picture.x, picture.y]) hull() {
    size = [picture[2], picture[3]] + 2 * [margin, margin];
    between(room_in_front - nudge, top) rounded(size, 0.5);
    slice(top) rounded(size + 1.7 * [face, face], 2);
}

module front() difference() {
    union() {
        difference() {
            body(top);
            between(-nudge, room_in_front) outline(board_gap);
        }
        between(0, room_in_front + nudge) posts();
        between(cap_bottom + flange.y, room_in_front + nudge) cap_shapes(cap_gap + 1);
        between(room_in_front - 2.4, room_in_front + nudge) speaker_rim();
        between(-lip.y, nudge) difference() {
            outline(board_gap + lip.x);
            outline(board_gap);
        }
        intersection() { // fills the top of the back's two notches
            openings(-0.4, opening_top, opening_top);
            between(opening_top, nudge) difference() {
                outline(outside);
                outline(board_gap);
            }
        }
    }
    between(cap_bottom, top + 1) cap_shapes(cap_gap);
    between(room_in_front - nudge, top + 1) grille();
    window();
    between(-1, top - 1) at(screws) circle(d = pilot);
    between(top - engraving, top + 1) {
        translate([0, roll.y - 3]) words("ROLL", 4.6);
        translate([0, roll.y - 9]) words("CALL", 4.6);
        translate(score - [0, 10.2]) words("score", 3.6);
        translate(roll - [0, 10.2]) words("roll", 3.6);
    }
}

// ---- The back shell, and the door that slides up out of it

// A stretch of the door from one y to another, with a V along each edge.
module door_plate(half, from, to) translate([cells.x, to, bottom + base / 2]) rotate([90, 0, 0])
    linear_extrude(to - from) polygon([
        for (side = [-1, 1], point = [[0, -base], [0, -rail.y], [rail.x, 0], [0, rail.y], [0, base]])
            side * [half + point.x, point.y]
    ]);

// All that belongs to the door, grown.
module door_space(grown) {
    half = door_width / 2 + grown;
    door_plate(half, door_end - grown, board.y / 2 + outside + 1);
    between(bottom - 1, 1) translate([cells.x - half, board.y / 2]) square([2 * half, outside + 1]);
    // The catches: near the door's end, each edge slants out and back.
    for (out = [-1, 1], along = [-1, 1]) translate([0, door_end + 2.5])
        multmatrix([[1, -out * along * catch / 2.5, 0, out * catch], [0, 1, 0, 0], [0, 0, 1, 0]])
            door_plate(half, min(0, 2.5 * along), max(0, 2.5 * along));
}

module whole_back() difference() {
    union() {
        difference() {
            body(bottom);
            between(inside_back, nudge) outline(board_gap);
        }
        between(inside_back - nudge, back_face) {
            posts();
            at(props) circle(d = 4);
        }
        between(inside_back - nudge, bootsel.z - 1.5) at([bootsel]) circle(d = 5.4);
        // A dot to feel, on the side of the switch that is on.
        translate([board.x / 2 + outside - nudge, switch.y + on * 6.5, switch.z]) rotate([0, 90, 0])
            cylinder(0.9, r1 = 1.5, r2 = 0.5);
    }
    between(-lip.y - 0.2, 1) difference() {
        outline(board_gap + lip.x + 0.15);
        outline(0);
    }
    openings(0, usb.z - usb_opening.y / 2, opening_top - switch_opening.y);
    between(bottom - 1, 0) {
        at([bootsel]) circle(d = 3);
        at(screws) circle(d = screw_hole);
    }
    at(screws) translate([0, 0, bottom - nudge]) { // the countersinks
        cylinder(0.2, d = screw_head + 0.3);
        translate([0, 0, 0.2 - nudge]) cylinder(screw_head / 2 + 0.3, d1 = screw_head + 0.3, d2 = 0);
    }
    between(bottom - 1, bottom + engraving) {
        translate([bootsel.x, bootsel.y + 5.5]) mirror([1, 0]) words("BOOTSEL", 3.2);
        translate([board.x / 2 - 3.5, switch.y + on * 6.5]) mirror([1, 0]) words("on", 3.2);
    }
}

module back() difference() {
    whole_back();
    door_space(door_gap);
}

module door() difference() {
    intersection() {
        whole_back();
        door_space(0);
    }
    between(bottom - 1, inside_back + 1) // slits, which let the catches spring in
        for (side = [-1, 1]) translate([cells.x + side * (door_width / 2 - 2), door_end])
            rounded([1, 36], 0.4);
    between(bottom - 1, bottom + engraving) { // a grip, and the way to push
        for (row = [0:4]) translate([cells.x, door_end + 5 + 2.4 * row]) square([20, 1], center = true);
        translate([cells.x, door_end + 22]) rotate(90) difference() {
            circle(5, $fn = 3);
            circle(3, $fn = 3);
        }
    }
}

// Holds up the far end of the display, by one of its holes.
module spacer() {
    cylinder(standoff, d = 4.2);
    cylinder(standoff + 2.8, d = display_hole - 0.3);
}

// ---- The part asked for

// Lays a part on the bed by its face at z. The checks read the echo, to put the parts together.
module printed(z, flipped = false) {
    echo(pose = [z, flipped]);
    rotate([0, flipped ? 180 : 0, 0]) translate([0, 0, -z]) children();
}

if (part == "front") printed(top, flipped = true) front();
else if (part == "back") printed(bottom) back();
else if (part == "door") printed(bottom) door();
else if (part == "cap") printed(cap_bottom) cap("hold");
else if (part == "cap-3") printed(cap_bottom) cap("3");
else if (part == "cap-roll") printed(cap_bottom) cap("roll");
else if (part == "cap-score") printed(cap_bottom) cap("score");
else if (part == "spacer") printed(0) spacer();
else {
    assert(part == "all", str("There is no part called ", part));
    front();
    back();
    door();
    for (die = [0:4]) at([holds[die]]) cap(die == 2 ? "3" : "hold");
    at([roll]) cap("roll");
    at([score]) cap("score");
}

// Made by `make hardware` from the board's numbers, in tools/hardware/kit.
// A list of four is a middle and a size. `on` is the way that the switch goes on, in y.
board = [80.0, 100.0];
thickness = 1.6;
corner = 4.0;
room_in_front = 8.2;
room_behind = 14.2;
screws = [[-36.0, 46.0], [36.0, 46.0], [-36.0, -46.0], [36.0, -46.0]];
screw_hole = 3.3;
screw_head = 6.0;
post = 6.2;
props = [[-15.5, -1.5], [15.5, -1.5]];
picture = [0.0, 30.7, 40.8, 30.6];
speaker = [0.0, -33.0, 30, 20];
cells = [5.24, 30.7, 44.5, 34.5];
die_pitch = 8.16;
holds = [[-16.32, 6.8], [-8.16, 6.8], [0.0, 6.8], [8.16, 6.8], [16.32, 6.8]];
score = [-24.0, -8.0];
roll = [24.0, -8.0];
piezo = [-25.0, -39.0];
plunger = 5.0;
usb = [0.0, -47.7, -6.45];
bootsel = [-3.5, -37.2, -7.6];
switch = [37.8, 27, -3.9];
on = 1;
standoff = 2.5;
display_hole = 2.5;

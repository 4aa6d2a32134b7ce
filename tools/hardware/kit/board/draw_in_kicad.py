"""Draws the board from plan.py's data, on standard input, into the file that is named.

It runs under the Python that has KiCad's `pcbnew`, so it imports nothing of ours.
"""

import json
import sys
from itertools import product
from math import sqrt
from pathlib import Path
from typing import Any

import pcbnew

MIDDLE = (150, 90)  # of the board, on KiCad's page
STITCH = 7  # mm from one ground via to the next
COPPER = (pcbnew.F_Cu, pcbnew.B_Cu)
mm = pcbnew.FromMM


def at(x: float, y: float) -> Any:
    return pcbnew.VECTOR2I(round((MIDDLE[0] + x) * 1e6), round((MIDDLE[1] - y) * 1e6))


def net(board: Any, name: str) -> Any:
    if not board.FindNet(name):
        board.Add(pcbnew.NETINFO_ITEM(board, name))
    return board.FindNet(name)


def draw_outline(board: Any, width: float, height: float, corner: float) -> None:
    def edge(kind: int) -> Any:
        shape = pcbnew.PCB_SHAPE(board, kind)
        shape.SetLayer(pcbnew.Edge_Cuts)
        shape.SetWidth(mm(0.1))
        board.Add(shape)
        return shape

    x, y, slant = width / 2 - corner, height / 2 - corner, corner / sqrt(2)
    for way in (-1, 1):
        across, upright = edge(pcbnew.SHAPE_T_SEGMENT), edge(pcbnew.SHAPE_T_SEGMENT)
        across.SetStart(at(-x, way * height / 2))
        across.SetEnd(at(x, way * height / 2))
        upright.SetStart(at(way * width / 2, -y))
        upright.SetEnd(at(way * width / 2, y))
        for up in (-1, 1):
            edge(pcbnew.SHAPE_T_ARC).SetArcGeometry(
                at(way * x, up * height / 2),
                at(way * (x + slant), up * (y + slant)),
                at(way * width / 2, up * y),
            )


def draw_footprint(board: Any, library: Path, part: dict[str, Any]) -> None:
    footprint = pcbnew.FootprintLoad(str(library), part["kind"])
    footprint.SetFPID(pcbnew.LIB_ID(library.stem, part["kind"]))
    board.Add(footprint)
    for name, value in part["fields"].items():
        footprint.SetField(name, value)
        field = footprint.GetFieldByName(name)
        field.SetLayer(pcbnew.F_Fab)
        field.SetVisible(name in ("Reference", "Value"))
    if "symbol" in part:
        footprint.SetPath(pcbnew.KIID_PATH("/" + part["symbol"]))
    footprint.SetPosition(at(*part["at"]))
    footprint.SetOrientationDegrees(part.get("turn", 0))
    if part.get("behind"):
        footprint.Flip(footprint.GetPosition(), pcbnew.FLIP_DIRECTION_LEFT_RIGHT)
    for pad in footprint.Pads():
        if pad.GetNumber():
            pad.SetNet(net(board, part["nets"][pad.GetNumber()]))


def draw_via(board: Any, place: tuple[float, float], name: str, size: float, drill: float) -> None:
    via = pcbnew.PCB_VIA(board)
    via.SetPosition(at(*place))
    via.SetWidth(pcbnew.F_Cu, mm(size))
    via.SetDrill(mm(drill))
    via.SetNet(net(board, name))
    board.Add(via)


def stitch(board: Any, plan: dict[str, Any]) -> None:
    """Ties the two pours together, so that a signal's return current can stay near it."""
    columns, rows = (int(length / 2 / STITCH) for length in plan["outline"][:2])
    near = [(x / 2, y / 2) for x in range(-2, 3) for y in range(-2, 3)]
    for column, row in product(range(-columns, columns + 1), range(-rows, rows + 1)):
        x, y = column * STITCH, row * STITCH
        spots = product(board.Zones(), (at(x + right, y + up) for right, up in near))
        if all(zone.HitTestFilledArea(zone.GetFirstLayer(), spot) for zone, spot in spots):
            draw_via(board, (x, y), plan["pour"], *plan["via"])


def draw_copper(board: Any, plan: dict[str, Any]) -> None:
    for each in plan["tracks"]:
        track = pcbnew.PCB_TRACK(board)
        track.SetStart(at(*each["start"]))
        track.SetEnd(at(*each["end"]))
        track.SetWidth(mm(each["width"]))
        track.SetLayer(COPPER[each["sides"][0]])
        track.SetNet(net(board, each["net"]))
        board.Add(track)
    for each in plan["vias"]:
        draw_via(board, each["start"], each["net"], *plan["via"])
    width, height, _ = plan["outline"]
    for layer in COPPER:
        zone = pcbnew.ZONE(board)
        zone.SetLayer(layer)
        zone.SetNet(net(board, plan["pour"]))
        zone.SetLocalClearance(mm(0.35))
        zone.SetMinThickness(mm(0.25))
        zone.SetThermalReliefGap(mm(0.4))  # thin spokes, so that a small iron can heat the pad
        zone.SetThermalReliefSpokeWidth(mm(0.4))
        zone.Outline().NewOutline()
        for right, up in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
            zone.Outline().Append(at(right * width / 2, up * height / 2))
        board.Add(zone)


def draw_text(board: Any, each: dict[str, Any]) -> None:
    text = pcbnew.PCB_TEXT(board)
    text.SetText(each["words"])
    text.SetPosition(at(each["x"], each["y"]))
    text.SetTextSize(pcbnew.VECTOR2I(mm(each["size"]), mm(each["size"])))
    text.SetTextThickness(mm(each["size"] * 0.16))
    text.SetTextAngleDegrees(each["turn"])
    text.SetLayer(pcbnew.B_SilkS if each["behind"] else pcbnew.F_SilkS)
    text.SetMirrored(each["behind"])
    board.Add(text)


def draw(path: Path, plan: dict[str, Any]) -> None:
    pcbnew.KIID.SeedGenerator(1)  # the same identifiers each time
    board = pcbnew.BOARD()
    width, height, _ = plan["outline"]
    board.GetDesignSettings().SetBoardThickness(mm(plan["thickness"]))
    board.GetDesignSettings().SetAuxOrigin(at(-width / 2, -height / 2))
    board.GetTitleBlock().SetRevision(plan["revision"])
    draw_outline(board, *plan["outline"])
    for part in plan["footprints"]:
        draw_footprint(board, path.with_name(plan["library"] + ".pretty"), part)
    draw_copper(board, plan)
    for each in plan["texts"]:
        draw_text(board, each)
    pcbnew.SaveBoard(str(path), board, True)
    board = pcbnew.LoadBoard(str(path))  # with the project's rules, which the pour obeys
    pcbnew.ZONE_FILLER(board).Fill(board.Zones())
    stitch(board, plan)
    pcbnew.SaveBoard(str(path), board, True)


if __name__ == "__main__":
    draw(Path(sys.argv[1]), json.load(sys.stdin))

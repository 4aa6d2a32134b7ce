"""Lets a layout describe each frame whole, and sends the display only what changed.

A pixel costs microseconds, so a frame is made of small displayio layers on black, which is
what displayio shows where there is no layer at all. A layer is known by its position and
kept for as long as the next frame puts something there. Layers are grouped into named parts,
so that a layout can skip describing a part whose state has not changed.
"""

import displayio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from busdisplay import BusDisplay

    from .tiles import Tiles


_TEXT, _SPRITE, _BOX, _HEADLINE = 0, 1 << 18, 2 << 18, 3 << 18
_PORTION = 8  # layers


def _grid(x: int, y: int, tiles: "Tiles", ink: displayio.Palette, width: int) -> displayio.TileGrid:
    return displayio.TileGrid(
        tiles.bitmaps[0],
        pixel_shader=ink,
        width=width,
        tile_width=tiles.width,
        tile_height=tiles.height,
        x=x,
        y=y,
    )


def _spell(grid: displayio.TileGrid, text: str) -> None:
    """Only the letters that differ are set, since only those are then sent to the display."""
    codes = text.encode()
    for index in range(len(codes)):  # enumerate() would make garbage for every letter
        if grid[index] != codes[index]:
            grid[index] = codes[index]


class Canvas:
    def __init__(self, display: "BusDisplay") -> None:
        self._display = display
        self.make_room: "Callable[[], object]" = bool  # called now and then in a large frame
        self.clear()

    def clear(self) -> None:
        """Start from a black display, whatever state an error may have left."""
        self._group = displayio.Group()
        self._display.root_group = self._group
        self._shown: "dict[str, tuple[object, dict[int, Any]]]" = {}
        self._parts: "dict[str, tuple[object, dict[int, Any]]]" = {}
        self._old: "dict[int, Any]" = {}
        self._new: "dict[int, Any]" = {}
        self._leaving: "list[Any]" = []
        self._arriving: "list[Any]" = []

    def forget(self) -> None:
        """Let go of every part's state, which may be a scene's. The picture stays in view."""
        if self._display.root_group is not self._group:
            self.clear()
        for name in list(self._shown):
            self._shown[name] = None, self._shown[name][1]

    def cover(self, group: displayio.Group) -> None:
        """Show this in place of every frame, until clear() or forget()."""
        self._display.root_group = group

    def part(self, name: str, state: object = None) -> bool:
        """Begin a part. False means that it already shows this state: don't describe it."""
        self._erase(self._old)
        shown = self._shown.pop(name, None)
        if shown and state is not None and shown[0] == state:
            self._parts[name] = shown
            return False
        if shown:
            self._old = shown[1]
        self._new = {}
        self._parts[name] = (state, self._new)
        return True

    def show(self, amend: bool = False, between: "Callable[[], object] | None" = None) -> None:
        """End the frame. Parts that it did not mention are erased, unless it only amends.

        With `between`, a large change goes out in portions, and that is called after each.
        """
        self._erase(self._old)
        if not amend:
            for _, items in self._shown.values():
                self._erase(items)
            self._shown.clear()
        self._shown.update(self._parts)
        self._parts.clear()
        # Layers join only when their turn comes: one that waited hidden, or lingered hidden,
        # would be redrawn at every second refresh.
        arriving = self._arriving
        large = len(arriving) > _PORTION
        for count, layer in enumerate(arriving):
            # The first erases, which is quickest before there is anything new in the way.
            if large and not count % _PORTION and (between or not count):
                self._refresh()
                if between:
                    between()
            self._group.append(layer)
        arriving.clear()
        self._refresh()

    def _refresh(self) -> None:
        self._display.refresh()
        # Removing layers that are still in view would redraw one rectangle around them all.
        while self._leaving:
            self._group.remove(self._leaving.pop())

    def text(self, x: int, y: int, text: str, font: "Tiles", ink: displayio.Palette) -> None:
        if not text:
            return
        key = _TEXT | y << 9 | x
        grid: "Any" = self._old.get(key)
        spare = -1 if grid is None or grid.bitmap is not font.bitmaps[0] else grid.width - len(text)
        # A longer run of text is kept only if the blanks that pad it will be invisible.
        if spare == 0 or spare > 0 and grid.pixel_shader is ink and ink.is_transparent(0):
            grid, text = self._keep(key), text + " " * spare
            if grid.pixel_shader is not ink:
                grid.pixel_shader = ink
        else:
            grid = self._add(key, _grid(x, y, font, ink, len(text)))
        _spell(grid, text)

    def sprite(self, x: int, y: int, tiles: "Tiles", tile: int, ink: displayio.Palette) -> None:
        key, bitmaps = _SPRITE | y << 9 | x, tiles.bitmaps
        if key in self._old and self._old[key].bitmap in bitmaps:
            grid = self._keep(key)
            if grid.pixel_shader is not ink:
                grid.pixel_shader = ink
        else:
            grid = self._add(key, _grid(x, y, tiles, ink, 1))
        if len(bitmaps) > 1:
            if grid.bitmap is not bitmaps[tile]:
                grid.bitmap = bitmaps[tile]
        elif grid[0] != tile:
            grid[0] = tile

    def box(self, x: int, y: int, width: int, height: int, ink: displayio.Palette) -> None:
        key = _BOX | y << 9 | x
        old = self._old.get(key)
        if old is not None and (old.tile_width, old.height, old.pixel_shader) == (
            width,
            height,
            ink,
        ):
            self._keep(key)
        elif width > 0:
            row = displayio.Bitmap(width, 1, 2)
            row.fill(1)
            self._add(key, displayio.TileGrid(row, pixel_shader=ink, height=height, x=x, y=y))

    def headline(
        self, x: int, y: int, text: str, font: "Tiles", ink: displayio.Palette, scale: int
    ) -> None:
        """Enlarged text."""
        key = _HEADLINE | y << 9 | x
        old = self._old.get(key)
        wanted = scale, font.bitmaps[0], len(text), ink
        if (
            old is not None
            and (old.scale, old[0].bitmap, old[0].width, old[0].pixel_shader) == wanted
        ):
            _spell(self._keep(key)[0], text)
        elif text:
            group = self._add(key, displayio.Group(scale=scale, x=x, y=y))
            group.append(_grid(0, 0, font, ink, len(text)))
            _spell(group[0], text)

    def _add(self, key: int, layer: "Any") -> "Any":
        self._arriving.append(layer)
        self._new[key] = layer
        if not len(self._arriving) % (2 * _PORTION):
            self.make_room()
        return layer

    def _keep(self, key: int) -> "Any":
        layer = self._new[key] = self._old.pop(key)
        return layer

    def _erase(self, items: "dict[int, Any]") -> None:
        if items:
            for layer in items.values():
                layer.hidden = True
                self._leaving.append(layer)
            items.clear()

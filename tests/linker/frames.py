"""Stands in for Blinka's pixels, which are most of a journey's time."""

import displayio


def _inks(palette):
    return [(colour.rgb888, colour.transparent) for colour in palette._colors]


def _layer(layer):
    if isinstance(layer, displayio.Group):
        return layer.x, layer.y, layer.scale, layer.hidden, [_layer(part) for part in layer._layers]
    place = layer.x, layer.y, layer.width, layer.tile_width, layer.tile_height, layer.hidden
    return *place, bytes(layer._tiles), layer.bitmap._data, _inks(layer.pixel_shader)


def filmed(display):
    """A list that gets all that the pixels follow from, in place of each refresh."""
    frames = []
    display.refresh = lambda: frames.append(_layer(display.root_group))
    return frames


def remembering(readinto):
    """bitmaptools.readinto, which unpacks each piece of art only once."""
    known = {}

    def read(bitmap, file, bits):
        key = bitmap.width, bitmap.height, bits, file.getvalue()
        if key not in known:
            readinto(bitmap, file, bits)
            known[key] = bitmap._data
        bitmap._data = known[key]

    return read

"""Reads a QR code off a display's pixels, with a decoder that shares nothing with the encoder."""

import zxingcpp
from PIL import Image


def scan(picture):
    """The one code in the picture, which must have needed none of its error correction."""
    larger = picture.resize([3 * side for side in picture.size], Image.Resampling.NEAREST)
    (code,) = zxingcpp.read_barcodes(larger, zxingcpp.BarcodeFormat.QRCode, try_invert=False)
    assert code.extra["UEC"] == 1
    return code

"""An ended sheet game as a link.

SITE#R1-S1P042517-FHG1LngKEJsiIdMBDC2Ax66x0123abcd
     ^^ format 1
        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ the record, in which no move is an x
                                       ^^ the total
                                          ^^^^^^^^ the CRC-32 of the payload before it
"""

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.sheet.record import Record


def link(record: "Record", site: str = "") -> str:
    """SITE#PAYLOAD, or the payload alone with no site. A payload is 73 characters at most."""
    if not record.ended:
        raise ValueError("a game can be shared only once it has ended")
    body = "R1-%sx%dx" % (record.text(), record.game.total)
    return "%s%s%08x" % (site and site + "#", body, crc32(body.encode()))

"""Names the players of a game of Cards or Table, whose scenes have no other use for them."""

from rollcall.play.cards import seated
from rollcall_firmware.games.cards.seating import seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.cards.record import Record
    from rollcall.play.session import Session


def main(session: "Session", record: "Record") -> "list[tuple[int, str, int]]":
    """Returns them as plain data, for the route to the result."""
    players = seated(session, record)
    seat(record, players)
    return [player.plain() for player in players]

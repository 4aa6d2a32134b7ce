"""Shows a history to rollcall.play as if all of it had been logged on one device."""

from rollcall.play.player import GUEST
from rollcall.play.players_logged import SIGNED, encode
from rollcall.play.session import FIRST
from rollcall.store.reading import LoggedGame

from .dailies import Dailies
from .records import people_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from .game import Game
    from .keeping import Keeper

_STRANGER = 99_990  # plus a number: the id of someone who is no player here


def is_repeat(keeper: "Keeper", game: "Game") -> bool:
    if not game.is_attempt:
        return False
    same = [it for it in keeper.beginning(game.own[:11]) if it.players == game.players]
    return Dailies([it for it in same if it.is_attempt], set()).is_repeat(game)


def found(keeper: "Keeper", device: str, prefixes: "Sequence[str]") -> "Iterator[LoggedGame]":
    """As a store's found(), for the signed beginnings of solo games."""
    for prefix in prefixes:
        _, id, start = prefix.split(":") if prefix.startswith(SIGNED) else ("", str(FIRST), prefix)
        member = keeper.people.members.get((device, int(id)))
        for game in reversed(keeper.beginning(start)):
            if member and game.players == [member.player]:
                record = prefix[: -len(start)] + _own(keeper, game) + ":" * (prefix != start)
                yield LoggedGame(game.number, game.day, game.total, record)


def signed_here(keeper: "Keeper", device: str, game: "Game") -> str:
    """Its record, with the ids and names that its players have on the device."""
    here = {it.player: it for it in reversed(keeper.people.on(device))}
    ids: "list[int]" = []
    names = []
    for seat, player in enumerate(game.players):
        member = here.get(player)
        taken = [it.id % 10 for it in here.values()] + [id % 10 for id in ids]
        stranger = _STRANGER + min([n for n in range(1, 10) if n not in taken] + [9])
        ids.append(member.id if member else stranger if player else GUEST)
        logged = people_in(game.record, len(game.players))[seat].name
        names.append(encode(member.name if member else logged))
    if ids == [FIRST] and not game.results:
        return _own(keeper, game)
    return "%s%s:%s:%s" % (SIGNED, ",".join(map(str, ids)), _own(keeper, game), ",".join(names))


def _own(keeper: "Keeper", game: "Game") -> str:
    """A repeat is shown as a replay, since neither counts."""
    return game.own.replace("-", "r-", 1) if is_repeat(keeper, game) else game.own

"""Works out whose export a file is, from what the history already knows."""

from rollcall.play.session import FIRST

from .people import ME
from .records import people_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .exports.claims import Claim
    from .keeping import Keeper


class Unsure(ValueError):
    """The user must say. The message is why."""


def whose(keeper: "Keeper", claims: "Sequence[Claim]", signature: str) -> "tuple[str, str]":
    """The player, or "" for someone new; and any name that the file gives them. Raises Unsure."""
    people = keeper.people
    name = "" if people.key(signature) == ME else people.clean(signature)  # everyone is "me"
    known, has_the_newest = _known(keeper, claims)
    for player in known if name else ():
        if people.answers_to(player, name):
            return player, ""
    real = name * people.is_real(name)
    # Saves that were copied for a friend share their oldest games, and their device.
    if known and not (real and known[0] == ME and not has_the_newest):
        return known[0], real
    name = name or _name_in_the_games(keeper, claims)
    if not name:
        raise Unsure("the file does not say whose games these are")
    if people.is_real(name) and (people.labelled(name) or people.given(name)):
        raise Unsure("the file does not show whether its %s is the %s here" % (name, name))
    return "", name


def _known(keeper: "Keeper", claims: "Sequence[Claim]") -> "tuple[list[str], bool]":
    """Who has the newest of each device's games that are here, and then who its player is."""
    holders, members, found, has_the_newest = [], [], set(), False
    for claim in reversed(claims):
        key = claim.device, claim.own_id or FIRST
        held = None if key in found else keeper.find(claim)
        if held and key[1] in held.ids():
            found.add(key)
            holders.append(held.players[held.ids().index(key[1])])
            has_the_newest = has_the_newest or claim is claims[-1]
        member = keeper.people.members.get(key)
        if member and member.player not in members:
            members.append(member.player)
    return holders + members, has_the_newest


def _name_in_the_games(keeper: "Keeper", claims: "Sequence[Claim]") -> str:
    """What the newest calls the exporter, unless that is a first player, who may be the user."""
    for claim in reversed(claims):
        if claim.own_id > FIRST:
            person = [it for it in people_in(claim.record) if it.id == claim.own_id][0]
            real = keeper.people.is_real(person.name)
            return keeper.people.clean(person.name) if real else person.spoken
    return ""

"""Sets up the game that someone at a PC asks for, for the simulator or text play to open."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rollcall.added import ADDED
from rollcall.cards.options import CARDS, CHOICES, TABLE
from rollcall.errors import BadRecord
from rollcall.play import BY_KEY, cards, together
from rollcall.play.player import Player
from rollcall.play.players import Roster
from rollcall.play.session import Session
from rollcall.play.sheet_starting import start_practice
from rollcall.sheet.lines import STANDARD
from rollcall.sheet.record import DAILY, PRACTICE
from rollcall.sheet.table import MOST_SEATS
from rollcall.sheet.variants import rules_named
from rollcall.together import PAD, PARTY
from rollcall.words import capital

from .errors import UserError
from .roster import called, check_names, clean_name, find_or_add_all, find_player

_PLAYERS_OPTION = [name for name, _ in CHOICES].index("players")
_CARDS_SEATS = (1, len(CHOICES[_PLAYERS_OPTION][1]))
_SEATS = {PARTY: (2, MOST_SEATS), PAD: (1, MOST_SEATS), CARDS: _CARDS_SEATS, TABLE: _CARDS_SEATS}
_TAKE_RULES = (PRACTICE, PARTY, PAD)
SHARED_MODES = (PARTY, PAD)  # whose game in progress is everyone's, and not one player's

# Of every mode, and of every game that has been added to the checkout.
MODE_TITLES = {key: mode.title for key, mode in BY_KEY.items()}
MODE_TITLES |= {key: capital(key) for key, _ in ADDED}


class Wish(NamedTuple):
    """Whatever is left out is as the game in progress has it."""

    mode: str | None = None
    player: str | None = None
    players: tuple[str, ...] = ()
    rules: str | None = None
    anew: bool = False  # even if the game in progress is the one described
    rivals: str = ""  # a letter for each


class NoPlayers(UserError):
    """Pass and play was asked for, and it is not clear for whom."""

    def __init__(self, example: str = "--mode party --players Ann,Bob") -> None:
        super().__init__(f"pass and play takes 2 to {MOST_SEATS} players. Name them: {example}")


class Declined(Exception):
    """The player would rather keep things as they are."""


def checked(wish: Wish) -> Wish:
    """The wish with the mode that it implies. Refuses one that is wrong whatever is saved."""
    mode = wish.mode or (PARTY if wish.players or wish.rivals else PRACTICE if wish.rules else None)
    if not mode:
        return wish
    title = MODE_TITLES[mode]
    if wish.rules and mode not in _TAKE_RULES and (mode, wish.rules) != (DAILY, STANDARD.key):
        why = "the Daily is always Roll Call" if mode == DAILY else f"{title} has its own rules"
        raise UserError(f"{why}; rules can be chosen for the modes {', '.join(_TAKE_RULES)}")
    if wish.rivals:
        _check_rivals(wish, mode)
    elif wish.players:
        if mode not in _SEATS:
            raise UserError(f"{title} is for one player; several can play {', '.join(_SEATS)}")
        fewest, most = _SEATS[mode]
        if not fewest <= len(wish.players) <= most:
            raise UserError(
                f"{title} takes {fewest} to {most} players, not {len(wish.players)}. "
                "Put commas between the names"
            )
    return wish._replace(mode=mode, rules=wish.rules if mode in _TAKE_RULES else None)


def _check_rivals(wish: Wish, mode: str) -> None:
    if mode != PARTY:
        raise UserError(f"a rival is a seat in pass and play, and can't play {MODE_TITLES[mode]}")
    if wish.rules not in (None, STANDARD.key):
        title = rules_named(wish.rules).title
        raise UserError(f"rivals play only by Roll Call's own rules, not by {title} rules")
    if (seats := max(len(wish.players), 1) + len(wish.rivals)) > MOST_SEATS:
        raise UserError(
            f"pass and play has {MOST_SEATS} seats, and with the rivals that is {seats}"
        )


def arrange(session: Session, wish: Wish, confirm: Callable[[str], bool] | None = None) -> bool:
    """Make a checked wish's player the session's, and its game the one in progress.

    Return whether a game was started. One with moves is replaced only if `confirm` agrees.
    UserError and Declined leave everything as it was.
    """
    roster, before = Roster(session), session.player
    names, owner = _everyone(roster, wish)
    check_names(roster, names)
    known = find_player(roster, owner) if owner else roster.with_id(before)
    try:
        if known:
            roster.play_as(known.id, False)
        old = _in_progress(session, wish.mode) if known or wish.mode in SHARED_MODES else None
        seated = _seated(session, old)
        people = [player for player in seated if not player.rival]
        may_be_alone = wish.mode == PAD or wish.rivals
        if may_be_alone and owner and not wish.players and not _among(known, people):
            wish = wish._replace(players=(owner,))
        starts = _differs(roster, wish, old, people) if old else _needs_starting(wish)
        if wish.rivals:
            people = people if wish.anew else []
        elif starts and wish.mode == PARTY and not wish.players:
            people = people or roster.chosen()
            if not 2 <= len(people) <= MOST_SEATS:
                raise NoPlayers
        if starts and old and not old.ended and _has_moves(old):
            _ask(old, seated, confirm)
    except (UserError, Declined):
        roster.play_as(before, False)
        raise
    find_or_add_all(roster, names)
    if owner:
        roster.play_as(find_or_add_all(roster, [owner])[0].id, False)
    if starts:
        if old and old.ended:  # it waited only for a last correction
            together.log(session, old)
        _start(session, roster, wish, people)
    return starts


def _everyone(roster: Roster, wish: Wish) -> tuple[list[str], str | None]:
    """All the names in a wish, and that of the player whose games they are."""
    names, owner = list(wish.players), wish.player
    if owner is not None and not any(_same(roster, owner, name) for name in names):
        names.append(owner)
    if wish.mode in (CARDS, TABLE) and len(wish.players) == 1:
        if len(names) > 1:
            raise UserError("a game for one can't be two players' game; give only --player")
        owner = names[0]
    return names, owner


def _same(roster: Roster, one: str, other: str) -> bool:
    if player := find_player(roster, one):
        return player is find_player(roster, other)
    return clean_name(one).casefold() == clean_name(other).casefold()


def _among(player: Player | None, seated: Sequence[Player]) -> bool:
    return player is not None and player.id in [each.id for each in seated]


def _in_progress(session: Session, mode: str | None) -> Any:
    """As Session.resume(), but it does not become the mode played last."""
    if not mode or mode == DAILY or mode not in BY_KEY or not session.saved(mode):
        return None
    try:
        record = BY_KEY[mode].parse(session.saved(mode))
    except BadRecord:
        record = None
    return record if record and record.mode == mode else session.take_up(mode, None)


def _seated(session: Session, record: Any) -> list[Player]:
    if not record or record.mode not in _SEATS:
        return []
    count = len(record.games) if record.mode in SHARED_MODES else record.options.players
    return Roster(session).seated(record.mode, count)


def _needs_starting(wish: Wish) -> bool:
    """If not, the simulator or text play starts the mode in its usual way."""
    return bool(wish.players or wish.rules or wish.mode in SHARED_MODES)


def _differs(roster: Roster, wish: Wish, old: Any, seated: Sequence[Player]) -> bool:
    if wish.anew or wish.rules and wish.rules != old.game.rules.key:
        return True
    if old.mode == PARTY and (wish.rivals or wish.players) and wish.rivals != old.rivals:
        return True
    wanted = [find_player(roster, name) for name in wish.players]
    return bool(wanted) and [each and each.id for each in wanted] != [each.id for each in seated]


def _has_moves(record: Any) -> bool:
    if record.mode in SHARED_MODES:
        return bool(record.turns or record.game.moves)
    return bool(record.game.moves if record.mode == PRACTICE else record.moves)


def _ask(old: Any, seated: Sequence[Player], confirm: Callable[[str], bool] | None) -> None:
    facts = [f"{old.game.rules.title} rules"] if old.mode in _TAKE_RULES else []
    game = f"{BY_KEY[old.mode].title} game in progress"
    game += f" ({', '.join(facts + [called(player) for player in seated])})"
    if not confirm:
        raise UserError(
            f"that would discard the {game}. Give only --mode {old.mode} to go on with it, "
            "and start another from there (in text play, type new)"
        )
    if not confirm(f"The {game} will be lost."):
        raise Declined


def _start(session: Session, roster: Roster, wish: Wish, seated: Sequence[Player]) -> None:
    assert wish.mode, "checked() gives a mode to any wish that starts a game"
    rules, players = wish.rules or STANDARD.key, find_or_add_all(roster, wish.players)
    if len(players) > 1:  # so that the next game of several is for the same people
        for player in roster.players:
            roster.sit_out(player, not _among(player, players))
    if wish.mode == PRACTICE:
        start_practice(session, "", rules)
    elif wish.mode in SHARED_MODES:
        alone = [player for player in roster.players if player.id == session.player]
        together.start(session, wish.mode, rules, players or seated or alone, wish.rivals)
    else:
        options = cards.next_options(session, wish.mode)
        cards.choose(session, wish.mode, options.changed(_PLAYERS_OPTION, str(len(players))))
        cards.start(session, wish.mode, players)

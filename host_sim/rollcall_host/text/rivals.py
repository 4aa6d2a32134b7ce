"""The rivals' turns and their reasons, as plain lines."""

from collections.abc import Iterator, Sequence

from rollcall.coach.grading import graded
from rollcall.play import together as playing
from rollcall.play.session import Session
from rollcall.sheet import IllegalMove
from rollcall.sheet.game import ROLL_MOVES
from rollcall.together import Together
from rollcall.together.turns import alone, rivals_turns
from rollcall.words import rivals as narration
from rollcall.words import rivals_why
from rollcall.words import verdict as judging
from rollcall.words.together import needed

from .. import coaching
from .coach import HOLD

HELP = """\
why: why the rivals made their last moves. They never see a die that is yet to be rolled
review, retry: after the game, the coach on your own moves; review Bob is that player's"""


def take_turns(session: Session, record: Together, names: Sequence[str]) -> Iterator[str]:
    """Until it is a person's turn. Each move is saved before it is told."""
    while record.rival:
        game, name = record.game, names[record.seat]
        yield f"{needed(record, name)} {narration.rolls(name, game)}".lstrip()
        while (move := coaching.rivals_move(record)) in ROLL_MOVES:
            held = narration.holds(game, move)
            playing.make(session, record, move)
            yield f"{held} {narration.rolls('', game)}"
        scored = playing.make(session, record, move)
        assert scored
        if record.ended:
            playing.log(session, record)
        yield narration.scores(name, scored, game)


def why(record: Together, names: Sequence[str]) -> str:
    lines = []
    for turn in rivals_turns(record):
        lines.append(f"{names[turn.seat]}'s last turn:")
        for move, reason in coaching.rivals_reasons(turn):
            lines.append(rivals_why.told(reason, move, turn.need, HOLD))
    if not lines:
        raise IllegalMove("no rival has moved yet")
    return "\n".join(lines)


def verdicts(record: Together, names: Sequence[str]) -> Iterator[str]:
    for seat in range(record.people):
        found = graded(coaching.review(alone(record, seat)))
        yield f"{names[seat]}: {judging.in_brief(found)}\n{judging.match(found)}."

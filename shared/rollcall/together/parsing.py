"""Reads a record's text, as Together writes it."""

from rollcall import calendar
from rollcall.errors import BadRecord, IllegalMove
from rollcall.sheet.game import FIRST_SCORE, LAST_SCORE, SCORE_MOVES, codes_of
from rollcall.sheet.parsing import read_holds, rules_marked
from rollcall.sheet.table import CODE_DIGITS

from . import PAD, PARTY, Together, pad
from .rivals import LEVELS, WITH_RIVALS


def parse_head(text: str) -> Together:
    """Read a record's mode, rules and seats, without the work of playing its moves."""
    head, dash, _ = text.partition("-")
    mode = {"T1P": PARTY, WITH_RIVALS: PARTY, "T1S": PAD}.get(head[:3])
    size = 5 if mode == PAD else 5 + CODE_DIGITS
    head, rivals = head[:size], head[size:]
    seated = bool(rivals) == (head[:3] == WITH_RIVALS) and not rivals.strip(LEVELS)
    if not (mode and dash and len(head) == size and calendar.is_number(head[4:]) and seated):
        raise BadRecord("the record's mode, rules and players are not well formed")
    try:
        return Together(mode, rules_marked(head[3]), int(head[4]), head[5:], rivals)
    except ValueError as error:
        raise BadRecord(str(error))


def parse(text: str) -> Together:
    """Read a record and play it through. Only the text that text() would write is accepted."""
    record = parse_head(text)
    moves, dot, holds = text.partition("-")[2].partition(".")
    try:
        _replay(record, moves)
    except IllegalMove:
        record = parse_head(text)  # to find the first illegal turn, and say why
    step = 3 if record.mode == PAD else 1
    try:
        for at in range(len(record.past), len(moves), step):
            play(record, moves[at : at + step])
    except IllegalMove as error:
        raise BadRecord("turn %d is illegal: %s" % (record.turns + 1, error))
    record.game.holds = read_holds(dot, holds, record.ended or record.mode == PAD)
    return record


def _replay(record: Together, moves: str) -> None:
    """Make the turns that have ended, a player at a time, which is much quicker than in order."""
    codes, games = codes_of(moves), record.games
    seats = len(games)
    if record.mode == PAD:
        turns = len(codes) // 3
        end = 3 * turns
        for seat in range(seats):
            pad.replay(games[seat], codes, seat, seats)
    else:
        written = [bytearray() for _ in games]
        turns, own = 0, written[0]
        for code in codes:
            own.append(code)
            if FIRST_SCORE <= code <= LAST_SCORE:
                turns += 1
                own = written[turns % seats]
        end = 0
        for game, own in zip(games, written):
            game.replay_turns(own, game.table.dice_after)  # type: ignore[attr-defined]
            end += len(game.moves)
    if sum([game.round for game in games]) != turns:
        raise IllegalMove("a turn is illegal")
    record.end_turn(moves[:end], turns)


def play(record: Together, move: str) -> None:
    """Make one move as it is written: a character or, on the scorepad, three."""
    game = record.game
    if record.mode == PARTY:
        game.play(move)
        if move in SCORE_MOVES:
            record.end_turn()
    elif len(move) == 3 and move[2] in SCORE_MOVES[: len(game.sheet)]:
        pad.enter(record, move[:2], SCORE_MOVES.index(move[2]))
    else:
        raise IllegalMove("%r is not a move" % (move,))

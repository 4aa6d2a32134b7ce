"""Pass and play and the scorepad in the archive: each seat's result, and a game told in turns."""

from rollcall.play.together import ranking
from rollcall.sheet.game import SCORE_MOVES
from rollcall.sheet.record import Record
from rollcall.together import PAD, Together, pad, turns
from rollcall.together.parsing import parse, parse_head, play

from ..errors import UserError
from . import sheet_games
from .model import ME, Facts, Game

_TURN = 3  # characters, on the scorepad


def facts(record: Together) -> Facts:
    return Facts(rules=record.game.rules.key)


def listed(game: Game) -> tuple[str, str]:
    return str(game.total), game.other_rules


def story(game: Game, player: str) -> list[str]:
    record = parse(game.bare_record)
    called = [seat.called for seat in game.seats]
    told = _turns(game.bare_record, called) if record.mode == PAD else _own(game, player)
    places = [
        f"{place}. {called[seat]} {record.games[seat].total}" for place, seat in ranking(record)
    ]
    return [*told, "", *(places if len(called) > 1 else [f"Score {game.total}."])]


def _own(game: Game, player: str) -> list[str]:
    told = sheet_games.coached(alone(game, player))
    return ["Your moves" if player == ME else f"The moves of {player}", *told]


def alone(game: Game, player: str) -> Record:
    """In pass and play each had a table of their own, so their moves make a game alone."""
    seat = game.seat_of(player)
    if seat is None:
        raise UserError(
            f"game {game.number} was played by {', '.join(seat.called for seat in game.seats)}."
            " Choose whose moves to review with --player"
        )
    return turns.alone(parse(game.bare_record), seat)


def _turns(text: str, called: list[str]) -> list[str]:
    """Dice that were left unsaid stay so: the engine only makes some up to score them."""
    record, moves = parse_head(text), text.partition("-")[2]
    rows = [("Round", "Player", "Dice", "Line", "Points", "Total")]
    for at in range(0, len(moves), _TURN):
        seat, game = record.seat, record.game
        entry, line = moves[at : at + 2], SCORE_MOVES.index(moves[at + 2])
        dice = () if entry[0] == pad.UNSAID else pad.dice_for(game.rules, entry, line)
        play(record, moves[at : at + _TURN])
        turn = called[seat], " ".join(map(str, dice)), game.rules.names[line], str(game.sheet[line])
        rows.append(("" if seat else str(game.round), *turn, str(game.total)))
    width = max(len(row[1]) for row in rows)
    form = "{:>5}  {:<{width}}  {:<9}  {:<15}  {:>6}  {:>5}"
    return ["", *(form.format(*row, width=width) for row in rows)]

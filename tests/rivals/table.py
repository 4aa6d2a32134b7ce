"""Games against rivals, set up at any point."""

from rollcall.coach.adviser import Adviser, finish
from rollcall.coach.coach import Coach
from rollcall.coach.rival import next_move
from rollcall.coach.value_table import PATH
from rollcall.together import PARTY, Together
from rollcall.together.parsing import play
from tests.together.family import greedy_move


def played(rivals, turns, people=1, code="042517"):
    """After so many turns. The people never roll again."""
    record = Together(PARTY, "rollcall", people + len(rivals), code, rivals)
    with open(PATH, "rb") as file:
        adviser = Adviser(Coach(file))
        while record.turns < turns:
            if record.rival:
                play(record, finish(next_move(adviser, record)))
            else:
                play(record, greedy_move(record))
    return record


def against(rivals, turns, people=1, code="042517"):
    """Settings for such a game in progress."""
    ids = [str(id + 1) for id in range(people)] + ["0"] * len(rivals)
    text = played(rivals, turns, people, code).text()
    return {"party": text, "party.who": ",".join(ids), "mode": "party"}

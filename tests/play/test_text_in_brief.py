"""Text play's short ways, its verdict, and past Dailies."""

from rollcall_host import text
from tests.firmware.regular import month_of_dailies
from tests.player import Flash
from tests.together.family import session_on

LINES = [
    "ones",
    "twos",
    "threes",
    "fours",
    "fives",
    "sixes",
    "3 of a kind",
    "four of a kind",
    "Full House",
]
LINES += ["small run", "large run", "roll call", "chance"]


def said(*typed, flash=None, attended=False, mode="daily"):
    lines, told = iter(typed), []

    def read():
        told.append(">")
        for line in lines:
            return line
        raise EOFError

    text.play(session_on(flash or Flash()), mode, text.Terminal(read, told.append, attended))
    return [part.strip() for part in "\n".join(told).split("\n>")]


def test_what_scores_now_leaves_out_the_zeros():
    assert said("what scores now?")[1] == (
        "30 in Small run. 16 in Chance. 6 in Sixes. 4 in Fours. 3 in Threes. 2 in Twos. 1 in Ones."
    )


def test_a_bare_name_fills_its_line_but_a_number_or_a_part_of_a_name_does_not():
    told = said("3", "five", "cha", "yatzy", "Roll Call")
    assert all(it.startswith("There is no command") for it in told[1:5])
    assert told[5].startswith("Scored 0 in Roll Call.")


def test_a_script_s_game_ends_with_the_verdict_and_its_final_score():
    *_, verdict, standing, last = said(*LINES)[-1].splitlines()
    assert verdict.startswith("Beginner play. Choices cost ")
    total = last.removeprefix("Final score ")
    assert standing == f"Your best is {total}. Streak 1."


def test_a_person_is_offered_a_retry_and_enter_ends_it():
    told = said(*LINES, "retry", "stop", "", "never read", attended=True)
    assert (
        told[13].endswith("costly moves, or press Enter to stop.") and "\nFinal score " in told[13]
    )
    assert told[14].startswith("Retry: Daily, 25 December 2026.") and len(told) == 17


def test_help_is_a_few_lines_with_more_on_request():
    _, brief, full, some, none, _ = said("help", "help more", "help trainer", "help zebra")
    assert len(brief.splitlines()) == 5 and len(full.splitlines()) > 20
    assert {"trainer" in line for line in some.splitlines()} == {True} and "help more" in none


def test_the_sums_follow_why_and_add_up_to_its_cost():
    told = said("new 042517", "why full house", "sums", mode="practice")
    assert "Full house costs 9.0." in told[2] and "pays" not in told[2]
    assert told[3].endswith("Now, minus 2.9. Bonus, plus 4.0. Later, plus 7.9. Total, plus 9.0.")


def test_a_past_daily_is_a_replay_that_is_kept_while_today_s_counts():
    flash = month_of_dailies()
    told = said("mode daily 2026-12-18", "chance", "mode daily", "calendar", flash=flash)
    assert told[1].startswith("Daily, 18 December 2026, replay.") and "wrong date" not in told[1]
    assert told[3].startswith("Daily, 25 December 2026.\n")
    assert told[4].startswith("December 2026: 15 of 25 played.\nThursday 3: ")
    assert "Friday 18: round 2." in told[4] and "Wednesday 9: given up." in told[4]
    again = said("mode daily 2026-12-18", flash=flash)
    assert "Going on" in again[1] and "Round 2." in again[1] and again[2] == "Game saved."


def test_a_date_to_come_and_a_bad_month_are_refused_with_the_cause():
    assert said("mode daily 2026-12-26", "calendar 2027-01", "calendar May")[1:4] == [
        "The Daily of 26 December 2026 has not begun.",
        "That month has not begun.",
        "Name a month as in: calendar 2026-11.",
    ]

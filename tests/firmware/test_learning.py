"""The trainer stepping in, second tries at costly moves, and a Daily replayed with help."""

import pytest

from rollcall.coach.advice import passes, tenths
from rollcall.sheet.parsing import parse
from rollcall.words import coach as narration
from rollcall.words import coach_reasons
from rollcall_host import coaching
from tests.board.tours import worst_move
from tests.player import LAYOUTS, playing
from tools.voice.vocabulary import missing

KEYPADS = (*LAYOUTS, "pimoroni-display-2", "macropad")
STEPPING_IN = {"trainer": 1, "limit": 20}


def costs(game):
    advice = coaching.advise(game)
    return {option.move: advice.cost(option.move) for option in advice.options()}


@pytest.mark.parametrize("build", KEYPADS)
@pytest.mark.parametrize("move", ["2", "L"])
def test_the_trainer_steps_in_and_keeps_the_answer_back(build, move):
    player = playing("Practice", build, settings=STEPPING_IN)
    cost = coaching.advise(player.game).cost(move)
    player.make(move)
    assert player.said.startswith(narration.warning(cost)) and not missing(player.said)
    assert narration.warning(cost) in player.text() and "Best" not in player.text()
    assert player.game.moves == "" and player.after_power_cut().record.assisted
    player.tap(5)
    assert player.game.moves == move and "That cost" in player.said


def test_only_a_move_that_costs_more_than_the_limit_is_stopped():
    for move, cost in costs(playing("Practice").game).items():
        for limit in {max(tenths(cost) - 1, 1), max(tenths(cost), 1)} if move in "0145AM" else ():
            player = playing("Practice", settings={"trainer": 1, "limit": limit})
            player.make(move)
            assert (player.screen == "Asking") == (tenths(cost) > limit)


@pytest.mark.parametrize("settings", [{"trainer": 1}, {"limit": 5}])
def test_it_takes_both_the_trainer_and_a_limit(settings):
    player = playing("Practice", settings=settings)
    player.make("L")
    assert player.game.moves == "L"


def test_try_again_leaves_the_position_and_the_same_move_is_then_kept():
    player = playing("Practice", settings=STEPPING_IN)
    player.make("L")
    player.tap(1)
    assert (player.screen, player.game.moves, player.app.screen.view.hint) == ("Play", "", None)
    player.make("K")
    assert player.screen == "Asking"
    player.tap(1)
    player.make("K")
    assert player.game.moves == "K"
    player.make("L")
    assert player.screen == "Asking"


def test_show_me_sets_the_best_move_against_mine():
    player = playing("Practice", settings=STEPPING_IN)
    player.make("L")
    player.tap(2)
    reason = coaching.reason(player.game, "L")
    assert player.said == " ".join(coach_reasons.why(reason))
    player.make(reason.best.move)
    assert player.game.moves == reason.best.move and "Best move" in player.said


def test_a_doubled_press_does_not_answer_the_trainer():
    player = playing("Practice", settings=STEPPING_IN)
    player.select("roll_call")
    player.tap(5, 5, then=50)
    assert player.screen == "Asking"


def test_the_menu_says_why_the_last_move_cost_what_it_did():
    player = playing("Practice", settings={"trainer": 1})
    reason = coaching.reason(player.game, "L")
    player.make("L")
    player.menu("Why?")
    assert player.said == " ".join(coach_reasons.why(reason))
    player.tap(1)
    assert player.game.moves == "L"


def test_the_limit_is_a_setting_that_takes_any_value_from_text_play():
    player = playing("Settings", settings={"trainer": 1, "limit": 33})
    values = []
    for _ in range(4):
        player.choose("Steps in")
        values.append(player.said)
    assert [said.removeprefix("Steps in, ") for said in values] == [
        "5.0 points.",
        "10.0 points.",
        "Off.",
        "0.5 points.",
    ]


def saves(player):
    player.app.session.catch_up()
    return dict(player.board.store.values), player.log()


@pytest.mark.parametrize("build", KEYPADS)
def test_every_costly_position_comes_back_as_it_was_and_nothing_is_saved(build):
    player = playing("Practice", build, settings={"animation": 0})
    player.play("3")
    player.menu("Home")
    player.choose("Daily")
    player.finish()
    ended, before = player.record, saves(player)
    turns = coaching.review(ended).to_retry
    player.press_label("Retry")
    for place, turn in enumerate(turns):
        game = ended.before(turn).game
        assert (player.game.dice, player.game.sheet) == (game.dice, game.sheet)
        assert player.said.startswith(f"Retry, {place + 1} of {len(turns)}.")
        if place == 0:
            player.make(ended.game.moves[turn])
            assert player.said.startswith("That costs")
            player.tap(2)
        if place > 3:
            player.menu("Skip")
            continue
        player.make(coaching.advise(game).best.move)
        assert player.said.startswith("Right! The best move.")
        player.check_text_fits()
        player.tap(5)
    assert player.said == f"Done. 3 of {len(turns)} right."
    player.tap(1)
    assert player.screen == "SheetResult" and saves(player) == before
    assert not [word for words in player.spoken for word in missing(words)]


def test_a_move_within_two_tenths_passes_and_no_other_does():
    player = playing("Daily")
    player.finish()
    player.tap(3)
    verdicts = set()
    while player.screen == "Retry":
        move, cost = list(costs(player.game).items())[1]
        player.make(move)
        assert player.said.startswith("Right!") == passes(cost) == (tenths(cost) <= 2)
        verdicts.add(passes(cost))
        player.tap(5)
    assert verdicts == {True, False}


def test_a_logged_game_can_be_retried_and_the_history_comes_back():
    player = playing("Daily")
    player.finish()
    player.tap(1)
    player.choose("Scores")
    player.choose("History")
    history = player.picture()
    player.tap(5, 3)
    assert player.screen == "Retry"
    player.make(worst_move(player.game))
    player.tap(1)
    player.menu("Done")
    player.tap(1)
    assert player.picture() == history


@pytest.mark.parametrize("build", KEYPADS)
def test_a_label_leads_to_the_retries_on_every_board(build):
    player = playing("Daily", build)
    player.finish()
    label = player.app.layout.short("Retry")
    assert label in player.text() or build == "macropad"  # whose row holds only four
    player.tap(4)
    assert label in player.text()
    player.tap(2)
    assert player.said.startswith("Retry, 1 of")
    player.menu("Done")
    assert player.screen == "SheetResult"


def test_a_perfect_game_has_nothing_to_retry():
    player = playing("Daily")
    moves = coaching.review(parse("S1D20261225g-")).par_moves
    player.skip_to(moves[:-1])
    player.play(moves[-1])
    player.tap(3)
    assert player.spoken[-1] == "Nothing to retry."


def test_a_daily_given_up_at_once_has_a_review():
    player = playing("Daily")
    player.menu("Give up")
    player.choose("Yes")
    player.tap(4, 4)
    assert player.said == "No move." and "Round by round" in player.text()


def test_a_finished_daily_is_replayed_with_hints_and_undo_and_stays_a_plain_replay():
    player = playing("Daily")
    player.finish()
    best = player.ledger.text()
    player.tap(5)
    player.choose("Play a replay")
    player.long(2)
    assert player.said == coach_reasons.hint(coaching.reason(player.game))
    player.make("0")
    player.menu("Undo")
    assert player.game.moves == ""
    player.finish()
    assert player.log()[-1].startswith("S1D20261225r-") and player.ledger.text() == best


def test_a_replay_with_help_cannot_be_made_to_count():
    player = playing("Daily", date=(2027, 12, 25))
    player.finish()
    player = player.after_power_cut(date=(2026, 12, 25))
    player.choose("Daily")
    player.choose("Play a replay")
    player.long(2)
    player.menu("Home")
    player.choose("Daily")
    assert "That date is wrong" not in player.text() and "Play a replay" in player.text()


def test_only_the_best_move_is_told_in_the_colour_of_success():
    def colours(move):
        player = playing("Practice", settings={"trainer": 1, "animation": 0})
        player.make(move or coaching.advise(player.game).best.move)
        head = player.picture().convert("RGB").crop((0, 0, 200, 14))
        return {colour for _, colour in head.getcolors() if any(colour[n] > 99 for n in range(3))}

    ((red, green, _),), ((best_red, best_green, _),) = colours("L"), colours("")
    assert red > green and best_green > best_red

"""Hints, the trainer and the review, on the handheld."""

import io
import re

import pytest

from rollcall.sheet.parsing import parse
from rollcall.words import coach as narration
from rollcall.words import coach_reasons
from rollcall.words import coach_review as review_narration
from rollcall_host import coaching
from tests.player import BUILDS, LAYOUTS, Player, playing

real_open = open
each_build = pytest.mark.parametrize("build", BUILDS)


@pytest.mark.parametrize("build", LAYOUTS)
def test_following_every_hint_scores_par(build):
    player = playing("Practice", build, settings={"animation": 0})
    record = player.record
    while not record.ended:
        player.long(2)
        reason = coaching.reason(player.game)
        assert player.said == coach_reasons.hint(reason)
        shown = player.text().replace("3 of a", "Three of a").replace("4 of a", "Four of a")
        notes = coach_reasons.reason_notes(reason)
        assert any(note in shown or note in player.text() for note in notes)
        player.check_text_fits()
        if player.app.screen.choosing:
            player.tap(5)
        else:
            marked = [label.startswith("\x01") for label in player.app.screen.taps]
            player.hold(sum(mark << die for die, mark in enumerate(marked)))
            player.roll()
    review = coaching.review(record)
    assert (record.assisted, review.lost, review.par) == (True, 0, record.game.total)


def test_a_daily_has_no_hints_and_no_trainer():
    player = playing("Daily", settings={"trainer": 1})
    player.long(2)
    assert player.said == "No hints in a Daily."
    player.roll()
    assert (player.said, player.record.assisted) == ("3 3 1 4 4. 1 roll left.", False)


@each_build
def test_the_trainer_says_what_a_move_cost(build):
    player = playing("Practice", build, settings={"trainer": 1})
    remark = narration.remark(coaching.advise(player.game).judge("L"))
    player.score("roll_call")
    assert remark.startswith("That cost") and player.said.endswith(remark)
    assert "That cost" in player.text()
    assert player.after_power_cut().record.assisted


def test_a_game_without_hints_is_not_assisted():
    player = playing("Practice")
    player.play("3M")
    assert not player.record.assisted


@each_build
def test_the_review_adds_up_and_names_the_three_costliest_choices(build):
    player = playing("Daily", build)
    player.finish()
    review = coaching.review(parse(player.log()[0]))
    player.tap(4)
    assert f"Expected 254 Luck {review.luck:+} Lost -{review.lost} Score 150" in player.text()
    assert f"Par {review.par}" in player.text()
    assert 254 + review.luck - review.lost == 150
    player.heard.clear()
    while player.app.screen.taps[3]:
        player.tap(4)
        player.check_text_fits()
    assert list(dict.fromkeys(player.heard))[-4:] == [
        " ".join(review_narration.rounds(review)),
        *(review_narration.mistake(choice) for choice in review.costliest),
    ]
    assert all(choice.reason for choice in review.costliest)
    player.tap(1)
    assert player.screen == "SheetResult"


@pytest.mark.parametrize("build", LAYOUTS)
def test_the_review_marks_the_dice_that_were_held_and_those_that_were_best(build):
    player = playing("Daily", build)
    player.finish()
    costliest = coaching.review(player.record).costliest
    assert not all((choice.move + choice.best).isupper() for choice in costliest)
    player.tap(4)
    player.tap(3 if player.app.screen.taps[2] else 4)
    layout = player.app.layout
    for choice in costliest:
        player.tap(4)
        assert re.search(rf"R(ound )?{choice.round + 1}\b", player.text())
        dice = layout.tiles(layout.metrics.tiny_dice).bitmaps
        shown = sorted(layout.canvas._shown["sides"][1].items())
        held = [
            layer[0] + 1
            for _, layer in shown
            if layer.bitmap in dice and layer.pixel_shader is layout.held_die
        ]
        holds = [0 if move.isupper() else int(move, 32) for move in (choice.best, choice.move)]
        assert held == [choice.dice[die] for it in holds for die in range(5) if it >> die & 1]


def test_a_second_press_of_hint_tells_all_of_why():
    player = playing("Practice")
    player.long(2)
    assert "Why" in player.text()
    game = player.game
    player.long(2)
    assert player.said == " ".join(coach_reasons.why(coaching.reason(game)))
    player.tap(1)
    assert player.screen == "Play" and "Hint" in player.text()


def test_a_slow_tap_of_the_hint_key_only_holds_the_die():
    player = playing("Practice")
    player.press_key(1, held=300)
    assert (player.game.holds, player.record.assisted) == (2, False)
    assert not player.app.screen.view.hint


def thinking():
    """In Practice, with the coach a step into its work."""
    player = playing("Practice", "macropad")  # whose Hint key acts at once
    player.app.play("practice")
    while not player.app.job or player.app.switching:
        player.app.step()
    return player


def test_a_press_is_answered_while_the_coach_thinks():
    player = thinking()
    player.set_key(0, True)
    player.app.step()
    player.set_key(0, False)
    player.app.step()
    assert player.game.holds == 1 and not player.app.screen.thinker.about(player.game, "").reason
    player.long(2)
    assert player.said == coach_reasons.hint(coaching.reason(player.game))


def test_a_press_just_behind_a_hint_is_not_lost():
    player = thinking()
    for key in (7, 0):  # Hint, and the first die
        player.set_key(key, True)
        player.set_key(key, False)
    hint = coach_reasons.hint(coaching.reason(player.game))
    player.wait(10)
    assert player.game.holds == 1 and player.heard[-2] == hint


def test_a_move_drops_what_the_coach_was_thinking():
    player = thinking()
    player.roll()
    assert player.game.moves == "0"
    assert not (player.app.screen.view.hint or player.record.assisted)
    player.long(2)
    assert player.said == coach_reasons.hint(coaching.reason(player.game))


def test_over_serial_the_hint_comes_before_the_end_of_the_answer():
    player = playing("Practice")
    player.ask("narrate")
    said, end = player.ask("press long 2")
    assert said == "say " + coach_reasons.hint(coaching.reason(player.game)) and end == "ok"


def opening(monkeypatch, stand_in):
    def open_file(name, *how, **more):
        return stand_in() if str(name).endswith("table.bin") else real_open(name, *how, **more)

    monkeypatch.setattr("builtins.open", open_file)


@pytest.mark.parametrize("damage", ["missing", "cut short", "scrambled"])
def test_without_its_table_the_coach_says_so_and_the_game_plays_on(damage, tmp_path, monkeypatch):
    table = coaching.TABLE_PATH.read_bytes()
    path = tmp_path / "table.bin"
    if damage != "missing":
        scrambled = table[:5000] + table[5000:][::-1]
        path.write_bytes(table[:1000] if damage == "cut short" else scrambled)
    opening(monkeypatch, lambda: real_open(path, "rb"))
    player = playing("Practice", settings={"trainer": 1})
    player.long(2)
    assert player.said.startswith("No coach.") and "No coach" in player.text()
    player.play("3M")
    assert not player.record.assisted
    player.finish()
    player.tap(4)
    assert "Run rollcall install again" in player.text()


@pytest.fixture
def short_of_memory(monkeypatch):
    """Once it is given an error, the next round to be solved raises it."""
    errors, table = [], coaching.TABLE_PATH.read_bytes()

    class Failing(io.BytesIO):
        def readinto(self, room):
            if errors and len(room) > 1 and self.tell() > 10_000:
                raise errors.pop()
            return super().readinto(room)

    opening(monkeypatch, lambda: Failing(table))
    return errors


def test_a_coach_that_finds_no_memory_begins_again(short_of_memory):
    usual = playing("Practice")
    usual.long(2)
    player = Player()
    player.expects_errors = True
    short_of_memory.append(MemoryError())
    player.choose("Practice")
    assert player.app.short == 1 and not player.record.assisted
    player.long(2)
    assert (player.said, player.picture()) == (usual.said, usual.picture())


def test_a_review_that_finds_no_memory_begins_again(short_of_memory):
    player = playing("Daily")
    player.finish()
    player.expects_errors = True
    short_of_memory.append(MemoryError())
    player.tap(4, then=1000)
    assert f"Par {coaching.review(parse(player.log()[0])).par}." in player.said
    assert not short_of_memory

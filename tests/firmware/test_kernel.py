"""The kernel and its scenes: how code is named, coming back to a scene, and lack of memory."""

import ast
import random
import re
from pathlib import Path

import pytest

import rollcall
import rollcall_firmware
from rollcall.sheet import daily_table
from rollcall.store.layout import FILE_NAME
from rollcall_firmware.errands import advice, checkpoint, log, requests, wording
from rollcall_firmware.kernel import scenes
from rollcall_firmware.kernel.keymap import BACK, CHOOSE, LONG, NEXT
from rollcall_firmware.kernel.sound import Sound
from rollcall_firmware.kernel.sound.words import split
from rollcall_firmware.kernel.ticks import FOREVER
from rollcall_firmware.scenes import settings
from rollcall_firmware.ui import tiles
from tests.cards.thrower import Thrower
from tests.firmware.test_saving import commit_until
from tests.games import bot_moves
from tests.player import LAYOUTS, TODAY
from tests.sound.fakes import FakeSpeaker, clip
from tests.together.family import begun, saves_of

# How code is named

PACKAGES = [Path(package.__file__).parent for package in (rollcall, rollcall_firmware)]
SOURCES = {
    ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for package in PACKAGES
    for path in package.rglob("*.py")
}
OURS = re.compile(r"rollcall(_firmware)?(\.\w+)+")
TABLE = [name for name in vars(scenes).values() if isinstance(name, str) and OURS.fullmatch(name)]
TABLE = [name for name in TABLE if name not in (scenes.__name__, scenes.__package__)]


def nodes(module, kinds):
    tree = ast.parse(SOURCES[module].read_bytes())
    return [node for node in ast.walk(tree) if isinstance(node, kinds)]


def test_every_name_in_the_table_has_a_main():
    """Read, not imported: some need a board."""
    assert len(TABLE) > 30 and {*scenes.PLAYED_IN.values(), *scenes.STATE_OF.values()} < set(TABLE)
    for module in TABLE:
        body = ast.parse(SOURCES[module].read_bytes()).body
        assert "main" in [node.name for node in body if isinstance(node, ast.FunctionDef)], module


def test_only_the_table_names_our_code_in_a_string():
    """The linker follows imports, so it would leave out code that is only named."""
    tails = {module.partition(".")[2] for module in SOURCES if module.count(".") > 1}
    named = {
        (module, text)
        for module in SOURCES.keys() - {scenes.__name__}
        for text in [str(node.value) for node in nodes(module, ast.Constant)]
        if text in tails or OURS.fullmatch(text.replace("%s", "game")) and text != FILE_NAME
    }
    # That is for Mode.module(), which only the PC and the browser call.
    assert named == {("rollcall.play", "rollcall.%s.parsing")}
    callers = {m for m in SOURCES for node in nodes(m, ast.Attribute) if node.attr == "module"}
    assert callers == {"rollcall.play"}


def test_no_function_imports_our_code():
    def ours(node):
        if isinstance(node, ast.ImportFrom):
            return node.level or node.module.startswith("rollcall")
        return isinstance(node, ast.Import) and node.names[0].name.startswith("rollcall")

    found = {
        module
        for module in SOURCES
        for function in nodes(module, ast.FunctionDef)
        if any(map(ours, ast.walk(function)))
    }
    assert not found


def test_only_the_kernel_and_the_boards_handle_a_lack_of_memory():
    def swallows(handler):
        caught = ast.unparse(handler.type) if handler.type else "Exception"
        passed_on = any(isinstance(node, ast.Raise) and not node.exc for node in ast.walk(handler))
        return "MemoryError" in caught or "Exception" in caught and not passed_on

    found = {module for module in SOURCES if any(map(swallows, nodes(module, ast.ExceptHandler)))}
    assert {module.split(".")[1] for module in found} == {"kernel", "boards"}


# Coming back to a scene


def plain(build, **values):
    return Thrower(build, settings={"animation": 0} | values)


def together(build, mode, turns):
    return Thrower(build, flash=saves_of(3), settings=begun(mode, 3, turns))


def daily(build):
    player = plain(build)
    player.choose("Daily")
    player.play("M3")
    player.tap(4)
    return player


def refused(build):
    player = daily(build)
    player.long(2)
    return player


def practice(build):
    player = plain(build)
    player.choose("Practice")
    player.play("3")
    player.select("small_run")
    return player


def result(build):
    player = plain(build)
    player.choose("Daily")
    player.finish()
    return player


def replay(build):
    player = result(build)
    player.tap(5)
    player.choose("Play a replay")
    return player


def replay_past_midnight(build):
    player = replay(build)
    player.play("3")
    player.clock.date = (2026, 12, 26)
    return player


def party_waiting(build):
    return together(build, "party", 4)


def party_after_a_score(build):
    player = party_turn(build)
    player.tap(5, then=2000)
    return player


def party_turn(build):
    player = party_waiting(build)
    player.tap(5, then=1000)
    player.tap(2)
    player.select(player.game.open_lines[-1])
    return player


def pad_empty(build):
    return together(build, "pad", 4)


def pad_some_faces(build):
    player = pad_empty(build)
    player.enter_faces("26")
    return player


def pad_all_faces(build):
    player = pad_empty(build)
    player.enter_faces("26622")
    player.tap(4)
    return player


def pad_line_first(build):
    player = pad_empty(build)
    player.select("ones")
    return player


def pad_counting(build):
    player = pad_line_first(build)
    player.tap(5)
    return player


def pad_ended(build):
    return together(build, "pad", 39)


def cards_in_steps(build):
    player = plain(build, steps=1).start("Cards")
    player.tap(5, 4, 3, 2)
    player.app.screen.enter()  # coming back tells the last throw again, in place of the aim
    player.app.dirty = True
    player.wait(0)
    return player


def cards_landed(build):
    player = plain(build, steps=1).start("Cards")
    player.tap(5)
    return player


def cards_timed(build):
    """Paused, with the aim already taken."""
    player = plain(build).start("Cards")
    player.tap(5)
    player.tap(5)
    player.tap(1)
    return player


def table_mid_entry(build):
    player = plain(build).start("Table")
    player.enter("Jack 4", "Queen")
    return player


GAMES = [
    *(daily, refused, practice, replay, replay_past_midnight),
    *(party_waiting, party_after_a_score, party_turn),
    *(pad_empty, pad_some_faces, pad_all_faces, pad_line_first, pad_counting, pad_ended),
    *(cards_in_steps, cards_landed, cards_timed, table_mid_entry),
]


def home(build):
    player = plain(build)
    player.tap(4, 4)
    return player


def today(build):
    player = Thrower(build, flash=saves_of(3))
    player.choose("Daily")
    player.tap(4)
    return player


def scores(build):
    player = result(build)
    player.tap(1)
    player.choose("Scores")
    player.tap(4, 4)
    return player


def history(build):
    player = replay(build)
    player.finish()
    player.tap(1)
    player.choose("Scores")
    player.choose("History")
    player.tap(4)
    return player


def review(build):
    """Part of the way through a section, where the panel is small enough to divide one."""
    player = result(build)
    player.tap(4, 4, 4, 4, 4)
    return player


def seen(player):
    return player.screen, player.text(), player.picture()


def saves(player):
    """As power-on would find them."""
    store = player.flash.store()
    values = {key: value for key, value in store.values.items() if value}
    return values, [entry.record for entry in store.entries(0)], store.problem


def goes_on(player):
    """All that comes of the next presses."""
    course = []
    for action in (CHOOSE, NEXT, CHOOSE):
        player.heard.clear()
        player.press_key(player.app.keymap.press_for(action), then=1000)
        course.append((seen(player), player.heard[:], saves(player)))
    return course


def self_test(player):
    player.choose("Self test")
    for key in player.board.fitted:
        player.press_key(key)
    player.tap(5, 5)
    assert player.screen == "Findings"
    player.tap(1, 1)


@pytest.mark.parametrize("place", [*GAMES, scores, history, review])
def test_it_comes_back_as_it_was_from_the_self_test_and_from_help(place):
    # The small panel has pages that run on, and the square one a cursor.
    build = LAYOUTS[1 if place is review else 2]
    player, stayed = place(build), place(build)
    player.menu("Settings")
    self_test(player)
    player.tap(1)
    assert seen(player) == seen(stayed)
    player.menu("How to play")
    player.tap(4, 1, 1)
    assert seen(player) == seen(stayed)
    assert goes_on(player) == goes_on(stayed)


def test_home_comes_back_as_it_was():
    player = home("pico-tft")
    before = seen(player)
    player.tap(3, 5, 1, 1)
    assert seen(player) == before
    player.choose("Settings")
    self_test(player)
    player.tap(2, 2, 2)  # back up to the row that it began on
    assert seen(player) == before


def test_today_comes_back_as_it_was():
    """It has no menu, so it is a result that covers it."""
    player = today("pico-tft")
    player.tap(5)
    player.finish()
    player.tap(1)
    player.choose("Daily")
    before = seen(player)
    player.tap(5, 4)
    player.menu("Settings")
    self_test(player)
    player.tap(1, 1, 1)
    assert seen(player) == before and player.screen == "Today"


def test_the_routes_do_not_grow_however_long_a_player_goes_round():
    player = history("pico-oled")
    player.tap(5, 4)
    depths = set()
    for _ in range(3):
        for row in ("Settings", "How to play", "Tips"):
            player.menu(row)
            depths.add(len(player.app.routes))
    assert depths == {6}  # Home, Scores, the result, its review, the menu and the row's


@pytest.mark.parametrize("seed", range(3))
def test_no_presses_open_a_second_menu_or_a_longer_way_back(seed):
    chance, player = random.Random(seed), history("pico-oled")
    for _ in range(200):
        player.app.press(chance.choice((3, 3, 3, 4, 4, 2, LONG + 2, LONG + 2, 0)))
        player.glance(400)
        visited = [route.scene for route in player.app.routes]
        # The longest is from a logged game's review, by the menu and Settings, to the self-test.
        assert len(visited) <= 7 and sum(scene in scenes.MENUS for scene in visited) <= 1


# Lack of memory


def lacks_memory(monkeypatch, player, owner, name, times=1):
    usual, errors = getattr(owner, name), [MemoryError] * times

    def failing(*arguments, **named):
        if errors:
            raise errors.pop()
        return usual(*arguments, **named)

    player.expects_errors = True
    monkeypatch.setattr(owner, name, failing)


def short(player):
    return int(player.ask("memory")[0].rpartition(" short=")[2])


@pytest.mark.parametrize("place", [*GAMES, home, today, scores, history, review])
def test_a_frame_or_a_press_that_lacks_memory_reopens_the_scene_as_it_was(place, monkeypatch):
    player, spared = place("pico-oled"), place("pico-oled")
    lacks_memory(monkeypatch, player, player.app.screen, "draw")
    player.app.dirty = True
    player.wait(100)
    assert short(player) == 1 and seen(player) == seen(spared)
    lacks_memory(monkeypatch, player, player.app.screen, "act")
    player.tap(5)
    assert short(player) == 2 and seen(player) == seen(spared)
    assert goes_on(player) == goes_on(spared)


def test_a_hold_that_is_not_yet_saved_outlasts_a_lack_of_memory(monkeypatch):
    player, spared = daily("pico-oled"), daily("pico-oled")
    player.set_key(4, True)
    player.wait(60)
    lacks_memory(monkeypatch, player, player.app.screen, "draw")
    player.set_key(4, False)
    player.wait(1000)
    spared.tap(5, then=1000)
    assert short(player) == 1 and (seen(player), saves(player)) == (seen(spared), saves(spared))


def test_a_scene_that_lacks_memory_as_it_opens_is_opened_again(monkeypatch):
    player = practice("pico-oled")
    before = seen(player), saves(player)
    lacks_memory(monkeypatch, player, settings, "main")
    player.menu("Settings")
    assert (short(player), player.screen) == (1, "Settings")
    player.tap(1, 1)
    assert (seen(player), saves(player)) == before


def test_the_coach_is_called_again_if_it_lacks_memory(monkeypatch):
    player, spared = practice("pico-oled"), practice("pico-oled")
    spared.tap(5)
    lacks_memory(monkeypatch, player, advice, "main")
    player.tap(5)
    assert short(player) == 1 and (seen(player), saves(player)) == (seen(spared), saves(spared))


def test_a_hint_that_lacks_memory_can_be_asked_for_again(monkeypatch):
    player, spared = practice("pico-oled"), practice("pico-oled")
    lacks_memory(monkeypatch, player, wording, "main")
    player.long(2)
    assert short(player) == 1 and seen(player) == seen(spared)
    player.long(2)
    spared.long(2)
    assert (seen(player), player.said) == (seen(spared), spared.said)


def test_a_request_that_lacks_memory_is_answered_with_an_error(monkeypatch):
    player = practice("pico-oled")
    before = seen(player)
    lacks_memory(monkeypatch, player, requests, "main")
    assert player.ask("hello") == ["error the handheld hit an unexpected error"]
    assert (short(player), seen(player), player.ask("hello")[-1]) == (1, before, "ok")


def last_line(build):
    moves = bot_moves(daily_table(*TODAY))
    player = plain(build, daily="S1D20261225-" + moves[:-1])
    player.select(player.game.open_lines[0])
    return player


def last_line_of_a_party(build):
    player = together(build, "party", 38)
    player.tap(5, then=1000)
    player.select(player.game.open_lines[0])
    return player


def test_no_result_is_shown_of_a_game_that_there_was_no_memory_to_log(monkeypatch):
    player, spared = last_line("pico-oled"), last_line("pico-oled")
    lacks_memory(monkeypatch, player, log, "main")
    player.tap(5)
    assert short(player) == 1 and (seen(player), saves(player)) == (seen(spared), saves(spared))
    assert goes_on(player) == goes_on(spared) and len(player.log()) == 1


MOVES = [
    practice,
    last_line,
    party_turn,
    last_line_of_a_party,
    pad_all_faces,
    table_mid_entry,
    cards_in_steps,
]


@pytest.mark.parametrize("place", MOVES)
def test_a_move_that_lacks_memory_before_its_commit_is_not_made(place, monkeypatch):
    player = place("pico-oled")
    player.wait(1000)
    before = player.screen, player.record.text(), saves(player)
    lacks_memory(monkeypatch, player, player.board.store, "commit")
    player.tap(5, then=3000)
    assert short(player) == 1 and (player.screen, player.record.text(), saves(player)) == before


@pytest.mark.parametrize("place", MOVES)
def test_a_move_that_lacks_memory_within_its_commit_is_made_once(place, monkeypatch):
    player, spared = place("pico-oled"), place("pico-oled")
    player.wait(1000)
    lacks_memory(monkeypatch, player, player.board.store.journal, "append")
    for each in (player, spared):
        each.tap(5, then=3000)
    assert short(player) == 1 and saves(player) == saves(spared)
    assert (player.screen, player.app.screen.taps) == (spared.screen, spared.app.screen.taps)


def test_a_third_roll_that_lacks_memory_within_its_commit_leads_to_the_sheet(monkeypatch):
    player = daily("pico-oled")
    player.wait(1000)
    lacks_memory(monkeypatch, player, player.board.store.journal, "append")
    player.roll()
    assert (short(player), player.game.rolls_left, player.app.screen.choosing) == (1, 0, True)


@pytest.mark.parametrize("what", ["draw", "main", "errand", "checkpoint"])
def test_a_lasting_lack_of_memory_ends_on_the_error_screen_and_waits(what, monkeypatch):
    player = practice("pico-oled")
    store, record = player.board.store, player.record.text()
    owner, name = {
        "draw": (type(player.app.screen), "draw"),
        "main": (settings, "main"),
        "errand": (advice, "main"),
        "checkpoint": (checkpoint, "main"),
    }[what]
    with monkeypatch.context() as patch:
        player.long(3)
        if what == "checkpoint":
            commit_until(store, lambda: store.untidy)
        lacks_memory(patch, player, owner, name, 1000)
        if what != "checkpoint":
            player.choose("Settings") if what == "main" else player.do(BACK)
        player.wait(30_000)
        assert "MemoryError" in player.text() and player.spoken[-1] == "Error. Press 5 to go on."
        assert short(player) == len(player.board.errors) == 2
    player.do(CHOOSE)
    player.choose("Practice")
    assert player.record.text() == player.after_power_cut().record.text() == record


def test_an_error_screen_that_cannot_be_shown_waits_too(monkeypatch):
    player = daily("pico-oled")
    lacks_memory(monkeypatch, player, player.app.layout.canvas, "show", 1000)
    player.app.dirty = True
    assert FOREVER in [player.app.step() for _ in range(5)] and player.app.short == 3


@pytest.mark.parametrize("build", LAYOUTS)
def test_the_error_screen_needs_none_of_our_art(build, monkeypatch, tmp_path):
    player = plain(build)
    player.expects_errors = True
    monkeypatch.setattr(tiles, "_FOLDER", f"{tmp_path}/")
    player.app.layout.art.clear()
    player.choose("Daily")
    assert "Sorry" in player.text() and player.picture().getbbox()
    assert "FileNotFoundError" in player.said and len(player.board.errors) == 1
    player.check_text_fits()


# What waits for what


def test_the_saving_notice_waits_for_a_dialog_and_then_appears():
    player = daily("pico-oled")
    player.wait(1000)
    player.menu("Give up")
    player.flash.file.write = lambda data: 0
    player.board.store.tidy(force=True)
    player.tap(4, 4, then=2000)
    assert player.screen == "Question" and player.board.store.problem
    player.tap(1)
    assert player.spoken[-1].startswith("Saving error.")
    player.tap(1)
    assert (player.screen, player.said) == ("SheetMenu", "Menu. Give up.")


def with_a_voice():
    player = plain("pico-oled", speech=1)
    speaker, app = FakeSpeaker(clock=lambda: player.board.ms), player.app
    app.sound = Sound(speaker, app.session.setting, player.board.buffer)
    return player, speaker


def test_a_checkpoint_before_a_game_does_not_silence_its_first_words():
    player, speaker = with_a_voice()
    store = player.board.store
    commit_until(store, lambda: store.untidy)
    player.tap(5, then=20_000)
    assert player.screen == "Play" and not store.untidy
    assert [each.samples for each in speaker.played] == list(map(clip, split(player.said)))


@pytest.mark.parametrize("request_", ["scores", "game", "memory"])
def test_a_request_waits_for_the_word_in_hand_and_the_rest_follow_it(request_):
    player, speaker = with_a_voice()
    player.app.say("December. Round 3.")
    player.wait(10)
    assert player.ask(request_) == [] and len(speaker.played) == 1
    player.wait(speaker.due_in())
    assert player.port.to_host.endswith(b"ok\r\n")
    player.wait(5000)
    words = [each.samples for each in speaker.played]
    assert words == list(map(clip, split(player.said))) and not speaker.cuts

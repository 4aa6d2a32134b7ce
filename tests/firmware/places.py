"""Players who have come to each kind of place, and what they see and have saved there."""

from rollcall_firmware.kernel.keymap import CHOOSE, NEXT
from tests.cards.thrower import Thrower
from tests.together.family import begun, saves_of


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

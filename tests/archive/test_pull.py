import random
import re

import pytest

from tests.archive.fakes import FakeHandheld, daily, faulty, practice, practices, unplug


def records(games):
    return [record for _, _, record in games]


def test_fetches_only_what_is_new_and_sets_the_clock(pc):
    device = FakeHandheld(practices(0, 30))
    assert "Pulled 30 new games" in pc.pull(device)
    assert re.fullmatch(r"date \d{4}-\d\d-\d\d \d\d:\d\d:\d\d", device.requests[-1])
    assert "Pulled 0 new games" in pc.pull(device)
    device.play(practices(30, 32))
    device.sent = 0
    assert "Pulled 2 new games" in pc.pull(device)
    assert device.sent == 3  # the last known game comes again, to show that the log is the same
    assert pc.column("record") == records(practices(0, 32))
    assert device.pulled == 32 and not pc.err


def test_an_empty_log(pc):
    assert "Pulled 0 new games" in pc.pull([])
    assert not pc.err


def test_games_are_committed_before_the_handheld_is_told(pc):
    device = FakeHandheld(practices(0, 3))
    seen = []
    device.on_pulled = lambda: seen.append(len(pc.column("number")))
    pc.pull(device)
    assert seen == [3]


def test_the_handheld_is_not_told_when_the_archive_fails(pc):
    pc.run("scores")
    pc.sql("CREATE TRIGGER full BEFORE INSERT ON sheets BEGIN SELECT RAISE(ABORT, 'full'); END")
    device = FakeHandheld(practices(0, 3))
    pc.pull(device, status=1)
    assert device.pulled == 0 and pc.column("number") == []


def test_a_second_pc_gets_what_the_first_has_pulled(pc, other_pc):
    device = FakeHandheld(practices(0, 3))
    pc.pull(device)
    assert "Pulled 3 new games" in other_pc.pull(device)


def test_a_wiped_or_second_handheld(pc):
    pc.pull(FakeHandheld(practices(0, 3), "aa"))
    pc.pull(FakeHandheld(practices(3, 5), "bb"))
    assert pc.column("record") == records(practices(0, 5))


@pytest.mark.parametrize("since", [1, 5, 9])
@pytest.mark.parametrize("pulled_elsewhere", [False, True])
def test_saves_restored_from_a_backup(pc, other_pc, since, pulled_elsewhere):
    device = FakeHandheld(practices(0, 5))
    pc.pull(device)
    restored = device.copy()
    device.play(practices(5, 10))
    pc.pull(device)
    restored.play(practices(10, 10 + since))
    if pulled_elsewhere:
        other_pc.pull(restored)
    for each in (restored, device, restored, device):
        pc.pull(each)
        assert pc.column("record") == records(practices(0, 10 + since))
        assert not pc.err


def test_twins_whose_latest_games_are_alike(pc):
    given_up = daily("2026-03-01", rounds=0)
    pc.pull([practice(1), practice(2), given_up])
    pc.pull([practice(1), practice(3), given_up])
    assert len(pc.column("number")) == 4


def test_gaps_are_told_once(pc):
    device = FakeHandheld(practices(0, 10))
    for serial in (1, 2, 3, 6, 10):
        del device.log[serial]
    said = pc.pull(device)
    assert "overwrote 3 games" in said and "could not read 2 games" in said
    assert device.pulled == 10
    pc.pull(device)
    assert not pc.err and len(pc.column("number")) == 5


def test_overwriting_what_was_pulled_is_no_loss(pc):
    device = FakeHandheld(practices(0, 4))
    pc.pull(device)
    device.log.clear()
    device.play(practices(4, 6))
    assert "Pulled 2 new games" in pc.pull(device)
    assert not pc.err


FAULTS = {
    "checksum": lambda line: line.replace("S1", "S7"),
    "first word": lambda line: "x" + line[1:],
    "high byte": lambda line: "\xff" + line,
    "dropped": lambda line: "",
    "run together": lambda line: line.strip(),
    "twice": lambda line: line * 2,
    "early ok": lambda line: "ok\r\n",
    "error": lambda line: "error the handheld hit an unexpected error\r\n",
    "unknown line": lambda line: "battery 80\r\nsay Round 2.\r\n" + line,
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("serial", [1, 3, 5])
def test_resumes_after_a_fault_on_the_wire(pc, fault, serial):
    device = FakeHandheld(practices(0, 5))
    device.wire = faulty(f"score {serial} ", FAULTS[fault])
    pc.pull(device)
    assert pc.column("record") == records(practices(0, 5))
    assert device.pulled == 5 and not pc.err


def test_a_noisy_wire_costs_a_few_dumps_and_not_one_for_each_fault(pc):
    device = FakeHandheld(practices(0, 300))
    noise = random.Random(1)
    device.wire = lambda line: line.replace("S1", "S7", noise.random() < 0.1) + "\r\n"
    pc.pull(device)
    assert pc.column("record") == records(practices(0, 300))
    assert device.sent < 4 * 300 and not pc.err


def test_a_cut_pull_of_restored_saves_does_not_hide_their_earlier_games(pc, other_pc):
    pc.pull(FakeHandheld(practices(0, 5)))
    restored = FakeHandheld(practices(5, 12))
    other_pc.pull(restored)
    restored.wire = faulty("score 7 ", unplug)
    pc.pull(restored, status=1)
    restored.replies.clear()
    pc.pull(restored)
    assert sorted(pc.column("record")) == records(practices(0, 12))


def test_a_game_that_never_arrives_whole_stays_unpulled(pc):
    device = FakeHandheld(practices(0, 5))
    device.wire = faulty("score 3 ", FAULTS["checksum"], times=99)
    assert "game 3 arrived garbled" in pc.pull(device, status=1)
    assert device.pulled == 2 and pc.column("serial") == [1, 2, 4, 5]
    device.wire = FakeHandheld().wire
    assert "Pulled 1 new game" in pc.pull(device)


def test_an_unplugged_cable_keeps_what_arrived(pc):
    device = FakeHandheld(practices(0, 5))
    device.wire = faulty("score 4 ", unplug)
    said = pc.pull(device, status=1)
    assert "Check the cable" in said and "could not read" not in said
    assert pc.column("serial") == [1, 2, 3]
    assert "Pulled 2 new games" in pc.pull(device)


def test_a_handheld_that_hangs(pc):
    device = FakeHandheld(practices(0, 5))

    def hang(line):
        device.wire = lambda line: ""
        return ""

    device.wire = faulty("score 3 ", hang)
    pc.pull(device, status=1)
    assert pc.column("serial") == [1, 2]


def test_games_that_cannot_be_verified_are_kept_aside(pc):
    day, total, record = practice(1)
    device = FakeHandheld([(day, total + 1, record), (0, 9, "C2x-throws"), practice(2)])
    said = pc.pull(device)
    assert f"the moves make {total}" in said and "kind C2 needs a newer rollcall" in said
    assert pc.column("serial") == [3] and device.pulled == 3
    said = pc.run("scores")
    assert "Practice: 1 game," in said and "2 set aside" in said and "rc-12e45678-2" in said
    assert "C2x-throws" in pc.run("export")


def test_another_release_tries_again_what_was_set_aside(pc):
    _, total, record = practice(1)
    pc.run("scores")
    row = f"'me', 'aa', 1, '{record}', {total}, NULL, '2026-01-01', 0, 'unknown', '0.0.1'"
    pc.sql(f"INSERT INTO set_aside VALUES ({row})")
    assert "Added 1 game that an earlier release had set aside" in pc.run("scores")
    assert pc.column("seen") == ["2026-01-01"] and not pc.sql("SELECT * FROM set_aside")


def test_a_visiting_friends_handheld_stays_theirs(pc, other_pc):
    device = FakeHandheld(practices(0, 2))
    other_pc.pull(device)
    other_pc.run("export", "friend.csv")
    pc.run("import", "friend.csv", "--as", "friend")
    device.play([practice(2)])
    assert "Pulled 1 new game for friend" in pc.pull(device)
    assert "Moved 3 games to me" in pc.run("import", "friend.csv", "--as", "me")


@pytest.mark.parametrize("old, new", [("=12e", "=13e"), ("first=1", "first=9"), ("t=20", "t=30")])
def test_a_garbled_hello_neither_duplicates_nor_loses_games(pc, old, new):
    device = FakeHandheld(practices(0, 20))
    device.wire = faulty("hello ", lambda line: line.replace(old, new))
    for _ in range(2):
        pc.pull(device)
        assert pc.column("serial") == list(range(1, 21)) and device.pulled == 20 and not pc.err


@pytest.mark.parametrize("times, told", [(1, "Set its clock"), (3, "may be wrong: it says 3")])
def test_a_date_that_the_handheld_mistook_is_sent_again(pc, times, told):
    device = FakeHandheld()
    device.wire = faulty("date ", lambda line: line.replace("date 2", "date 3"), times)
    assert told in pc.pull(device)
    assert device.requests[-2].startswith("date ")

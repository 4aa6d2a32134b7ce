import random

import pytest

from rollcall import protocol
from rollcall.protocol import LoggedGame, ProtocolError
from rollcall_firmware.kernel.request_reader import RequestReader

ENTRY = LoggedGame(42, 9856, 150, "S1D20261225-1oDaaEeeIccF33BjjCccAhpGknH77McdL66JccK")
LINE = protocol.write_entry(ENTRY)


def requests(data):
    reader, found = RequestReader(), []
    for byte in data:
        try:
            words = reader.feed(byte)
        except ProtocolError as error:
            words = str(error)
        if words:
            found.append(words)
    return found


@pytest.mark.parametrize("day", [0, 9856])
def test_an_entry_crosses_the_wire_whole(day):
    entry = LoggedGame(42, day, 150, ENTRY.record)
    assert vars(protocol.read_entry(protocol.write_entry(entry))) == vars(entry)


def test_no_damaged_entry_is_accepted():
    chance = random.Random(5)
    for _ in range(5000):
        letters = list(LINE)
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(letters))
            letters[at : at + chance.randint(0, 3)] = chance.choice(["", *" 019aZ-\0é\udc80"])
        if "".join(letters) != LINE:
            with pytest.raises(ProtocolError):
                protocol.read_entry("".join(letters))


def test_requests_are_read_as_people_and_terminals_send_them():
    typed = b"HELLO\r\n\n  scores\t7 \rhelq\x7fp\ngamm\x08e\r"
    assert requests(typed) == [["hello"], ["scores", "7"], ["help"], ["game"]]
    assert requests(b"NAME New Mary Jo\n") == [["name", "new", "Mary", "Jo"]]


def test_a_line_that_is_too_long_is_refused_once_and_the_next_is_read():
    assert requests(b"a" * 80 + b"\n") == [["a" * 80]]
    too_long = requests(b"a" * 100_000 + b"\nhello\n")
    assert too_long == ["a request is at most 80 characters", ["hello"]]


def test_any_noise_is_survived():
    chance = random.Random(6)
    for _ in range(500):
        noise = chance.randbytes(chance.randrange(300))
        assert requests(noise + b"\nhello\n")[-1] == ["hello"]


@pytest.mark.parametrize("word", ["24:00", "12:60", "12", "12:00:60", "-1:00", "1:2:3:4", ":"])
def test_a_bad_time_is_refused(word):
    with pytest.raises(ProtocolError, match="hours:minutes"):
        protocol.read_time(word)

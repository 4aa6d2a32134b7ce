import errno

import pytest
import serial

from rollcall_host.device import handheld
from rollcall_host.errors import UserError
from tests.archive.fakes import FakeHandheld, faulty, practices


class Console(FakeHandheld):
    def __init__(self, says):
        super().__init__()
        self.says = says

    def read(self, size):
        said, self.says = self.says, b""
        return said


@pytest.mark.parametrize("console, data", [("ttyA", "ttyB"), ("ttyB", "ttyA")])
def test_finds_the_data_port_and_leaves_the_console_closed(usb, console, data):
    usb.consoles.append(console)
    usb.data.append(data)
    usb.ports[data] = FakeHandheld()
    with handheld.connect(None) as link:
        assert link.hello.fields["board"] == "pico-tft"
    assert [(name, settings["baudrate"]) for name, settings in usb.opened] == [(data, 115_200)]


def test_passes_over_other_boards_but_does_not_choose_between_handhelds(usb):
    usb.data += ["a", "b"]
    usb.ports.update(a=Console(b""), b=FakeHandheld())
    assert handheld.connect(None).name == "b"
    usb.ports["a"] = FakeHandheld()
    with pytest.raises(UserError, match="handhelds on a, b. Choose one with --port"):
        handheld.connect(None)


def test_no_device(usb):
    with pytest.raises(UserError, match="cable that carries data"):
        handheld.connect(None)
    usb.consoles.append("ttyA")
    with pytest.raises(UserError, match="has no data port"):
        handheld.connect(None)


def test_a_listed_console_is_refused_unopened(usb):
    usb.consoles.append("ttyA")
    with pytest.raises(UserError, match="console port"):
        handheld.connect("ttyA")
    assert not usb.opened


@pytest.mark.parametrize("says", [b"", b"hello", b"\r\nAdafruit CircuitPython 10.0.0\r\n>>> "])
def test_an_unlisted_console_is_sent_nothing_that_it_would_run(usb, says):
    console = usb.ports["port"] = Console(says)
    with pytest.raises(UserError, match="console port"):
        handheld.connect("port")
    assert not set(console.written) & set(b"\r\x01\x02\x03\x04\x05")


@pytest.mark.parametrize(
    "error, advice",
    [
        (serial.SerialException(errno.EBUSY, "busy"), "Close the program"),
        (serial.SerialException(errno.EAGAIN, "locked"), "Close the program"),
        (serial.SerialException("could not open: PermissionError(13, 'denied')"), "is busy"),
        (serial.SerialException(errno.EACCES, "denied"), "no permission"),
        (serial.SerialException(errno.ENOENT, "gone"), "there is no port"),
        (ValueError("invalid URL, protocol 'x' not known"), "can't use port as a serial port"),
    ],
)
def test_a_port_that_will_not_open(usb, error, advice):
    usb.ports["port"] = error
    with pytest.raises(UserError, match=advice):
        handheld.connect("port")


@pytest.mark.parametrize(
    "greeting, message",
    [
        ("product=rollcall protocol=2", "Install a newer rollcall"),
        ("product=toaster protocol=1", "not a Roll Call handheld"),
        ("product=rollcall", "garbled"),
    ],
)
def test_a_device_that_this_release_cannot_talk_to(usb, greeting, message):
    usb.ports["port"] = device = FakeHandheld()
    device.greeting = greeting
    with pytest.raises(UserError, match=message):
        handheld.connect("port")


@pytest.mark.parametrize(
    "left", [b"AT\r", b"scores 0\n", b"hello\nhello\nscores 0\n", b"pulled 3", b"update"]
)
def test_what_an_earlier_host_left_behind(usb, left):
    usb.ports["port"] = device = FakeHandheld(practices(0, 3))
    device.write(left)
    link = handheld.connect("port")
    assert len(link.request("scores 1")) == 2
    assert not {"pulled 3", "update"} & set(device.requests)


def test_waits_out_the_slow_end_of_an_abandoned_dump(usb):
    usb.ports["port"] = device = FakeHandheld()
    device.replies += ["score 1 - 5 S1 00000000"] * 1000 + ["ok"]
    device.wire = lambda line: handheld.time.sleep(0.01) or line + "\r\n"
    assert handheld.connect("port").request("scores 0") == []


def test_a_request_gives_its_lines_without_narration_or_raises(usb):
    usb.ports["port"] = device = FakeHandheld()
    device.wire = lambda line: f"say ok\r\n\r\n{line}\r\n"
    link = handheld.connect("port")
    assert [line.split()[0] for line in link.request("hello")] == ["hello"]
    with pytest.raises(UserError, match="refused `dance`: unknown"):
        link.request("dance")


@pytest.mark.parametrize(
    "noise", [b"x" * 4096, b"say more\r\n", b"$GPGGA,1,2\r\n", b"ok\r\n", b"score 1\r\n"]
)
def test_endless_noise_ends_in_a_message(usb, noise):
    usb.ports["port"] = device = FakeHandheld()
    device.read = lambda size: handheld.time.sleep(0.1) or noise
    with pytest.raises(UserError, match="no handheld answered"):
        handheld.connect("port")


def flipping(bit):
    def flip(line):
        return line[: bit // 8] + chr(ord(line[bit // 8]) ^ 1 << bit % 8) + line[bit // 8 + 1 :]

    return flip


@pytest.mark.parametrize("spoilt", [0, 1])
def test_no_changed_bit_of_a_hello_is_believed(usb, spoilt):
    usb.ports["port"] = FakeHandheld(practices(0, 20))
    with handheld.connect("port") as link:
        truth, (line,) = vars(link.hello), link.request("hello")
    for bit in range(8 * (len(line) + 2)):
        usb.ports["port"] = device = FakeHandheld(practices(0, 20))
        faults = iter([str] * spoilt + [flipping(bit)])
        device.wire = faulty("hello ", lambda line, faults=faults: next(faults)(line), spoilt + 1)
        assert vars(handheld.connect("port").hello) == truth


def test_hellos_that_never_agree(usb):
    usb.ports["port"] = device = FakeHandheld()
    digits = iter("56789")
    device.wire = faulty("hello ", lambda line: line.replace("=12", f"=1{next(digits)}"), 5)
    with pytest.raises(UserError, match="garbled 5 times"):
        handheld.connect("port")

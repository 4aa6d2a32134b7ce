"""`--listen`: the serial protocol on a socket."""

import socket
from contextlib import closing

import pytest

from rollcall_firmware.kernel.port import Port
from rollcall_host.errors import UserError
from rollcall_host.simulator.listener import Listener
from tests.player import Player


@pytest.fixture
def player():
    player = Player("pico-oled")
    with closing(Listener(0)) as player.board.serial:
        player.app.port = Port(player.app, player.board.serial)
        yield player


def exchange(player, data):
    """Send, hang up, and return all that comes back."""
    listener = player.board.serial
    with socket.create_connection(("127.0.0.1", listener.port), timeout=10) as client:
        client.sendall(data)
        client.shutdown(socket.SHUT_WR)
        listener.wait(10, True)
        while listener.connected:
            if player.app.step() > 0:
                listener.wait(10 * listener.connected, player.app.listening)
        player.app.step()
        return client.makefile("rb").read()


def test_it_listens_on_loopback_only(player):
    assert player.board.serial._server.getsockname()[0] == "127.0.0.1"


def test_clients_are_served_in_turn_with_nothing_left_over(player):
    assert exchange(player, b"game\nnarrate\nhel").startswith(b"game mode=none\r\nok\r\nsay Home")
    assert exchange(player, b"press 4\n") == b"ok\r\n"


def test_a_web_page_can_not_press_buttons(player):
    assert exchange(player, b"POST / HTTP/1.1\r\nHost: x\r\n\r\npress 5\n") == b""
    assert player.screen == "Home"


def test_a_port_in_use_is_named(player):
    port = player.board.serial.port
    with pytest.raises(UserError, match=f"port {port}: another program is using it"):
        Listener(port)

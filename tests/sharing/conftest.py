from tests.archive.conftest import other_pc, pc, set_today, usb  # noqa: F401
from tests.engine.test_micropython import micropython  # noqa: F401
from tests.play.conftest import typist  # noqa: F401

from tests.archive.conftest import pc, usb  # noqa: F401

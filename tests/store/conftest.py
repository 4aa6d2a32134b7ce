import pytest

from .flash import device_ids


@pytest.fixture(autouse=True)
def _same_devices_in_any_order():
    """A device's id is in every CRC, and so decides which bits a cut can change."""
    device_ids.seed(0)

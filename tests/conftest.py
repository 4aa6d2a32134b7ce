import os

import pytest

from tests.pins import Pins


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="rewrite what is pinned (make screens)")


@pytest.fixture
def pins(request):
    return Pins(request.config.getoption("--record"))


@pytest.fixture(autouse=True)
def _keep_out_of_the_users_data(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("ROLLCALL_DATA_DIR", str(tmp_path_factory.getbasetemp() / "user-data"))
    monkeypatch.delenv("ROLLCALL_SITE", raising=False)


@pytest.fixture(autouse=True, scope="session")
def _share_one_cache(tmp_path_factory):
    """Not the user's, and the same for all workers, so that other rules are solved about once."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROLLCALL_CACHE_DIR", str(shared / "user-cache"))
        yield

import gc
import signal
import socket
from contextlib import nullcontext, suppress
from ipaddress import ip_address

import pytest
from hypothesis import HealthCheck, settings

from bridge import pdf
from tests.support.receiver import Authority, Receiver

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=100, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and so would the processes to which the tests send it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True, scope="session")
def _loopback_only():
    """In this process no other name resolves, so no test can look up or reach another host."""
    resolve = socket.getaddrinfo

    def only_loopback(host, *args, **options):
        try:
            local = host == "localhost" or ip_address(host).is_loopback
        except ValueError:
            local = False
        if not local:
            raise socket.gaierror(socket.EAI_NONAME, "tests resolve loopback only")
        return resolve(host, *args, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(socket, "getaddrinfo", only_loopback)
        yield


@pytest.fixture(autouse=True, scope="session")
def _no_pdf_process_left():
    yield
    with suppress(BrokenPipeError), pdf._process or nullcontext():
        pass


@pytest.fixture(scope="session")
def authority(tmp_path_factory):
    return Authority(tmp_path_factory.mktemp("tls"))


@pytest.fixture
def receiver(authority):
    with Receiver(authority.context("127.0.0.1", "localhost")) as running:
        yield running


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file's tests share their fixtures, and so a worker. So do all of the plugin's."""
    for item in items:
        group = "plugin" if item.path.parent.name == "plugin" else f"{item.path.parent.name}.{item.path.stem}"
        item.add_marker(pytest.mark.xdist_group(group))


def pytest_collection_finish():
    """The collector would walk all modules and tests again and again."""
    gc.freeze()
    gc.set_threshold(20_000)

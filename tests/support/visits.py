"""The scanner's browser for tests that are not async, behind a guard that permits 127.0.0.1 only."""

import asyncio
import contextlib
from ipaddress import ip_network

from bridge.scanner.browser import Browser, Tabs
from bridge.scanner.guard import Guard, OutOfReach
from bridge.scanner.proxy import Proxy

GUARD = Guard((ip_network("127.0.0.1/32"),))


class Scanner:
    def __init__(self, **options):
        self.refused = []  # the hosts that the proxy was asked for in vain
        self._options = {"tabs": Tabs(512), **options}
        self._runner = asyncio.Runner()
        self.run = self._runner.run

    def __enter__(self):
        with contextlib.ExitStack() as stack:
            stack.callback(self._runner.close)
            proxy = self.run(Proxy(self).__aenter__())
            stack.callback(lambda: self.run(proxy.__aexit__()))
            self.another = lambda name: Browser(proxy=proxy, user_agent=name, **self._options)
            self.browser = self.run(self.another("test-scanner").__aenter__())
            self._opened = stack.pop_all()
        return self

    def __exit__(self, *_):
        with self._opened:
            self.run(self.browser.__aexit__())

    async def dial(self, host, port):
        """Looks no name up."""
        if host != "127.0.0.1":
            self.refused.append(host)
            raise OutOfReach(host)
        return await GUARD.dial(host, port)

    def visit(self, url, **options):
        return self.run(self.browser.visit(url, **options))

    def fetch(self, url, most_bytes=100_000, seconds=20, **options):
        return self.run(self.browser.fetch(url, most_bytes=most_bytes, seconds=seconds, **options))


def violations(visit):
    """The rule of each element that fails one, without axe's best practices."""
    assert visit.results, visit
    rules = [rule for rule in visit.results["violations"] if "best-practice" not in rule["tags"]]
    return sorted(rule["id"] for rule in rules for _ in rule["nodes"])

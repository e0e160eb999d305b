"""The scanner's browser for tests that are not async, behind a proxy that reaches 127.0.0.1 only."""

import asyncio
import contextlib
from urllib.parse import urlsplit

from bridge.scanner.browser import Browser, Tabs


class Scanner:
    def __init__(self, **options):
        self.refused = []  # the hosts that the proxy was asked for in vain
        self._options = {"tabs": Tabs(2), **options}
        self._runner = asyncio.Runner()
        self.run = self._runner.run

    def __enter__(self):
        self._proxy = self.run(asyncio.start_server(self._relay, "127.0.0.1", 0))
        address = f"http://127.0.0.1:{self._proxy.sockets[0].getsockname()[1]}"
        with contextlib.ExitStack() as stack:
            stack.callback(self._runner.close)
            stack.callback(self._proxy.close)
            self.another = lambda name: Browser(proxy=address, user_agent=name, **self._options)
            self.browser = self.run(self.another("test-scanner").__aenter__())
            self._opened = stack.pop_all()
        return self

    def __exit__(self, *_):
        with self._opened:
            self.run(self.browser.__aexit__())

    def visit(self, url, **options):
        return self.run(self.browser.visit(url, **options))

    async def _relay(self, reader, writer):
        with contextlib.closing(writer), contextlib.suppress(OSError, EOFError, asyncio.CancelledError):
            method, target, rest = (await reader.readuntil(b"\r\n\r\n")).decode().split(" ", 2)
            url = urlsplit(f"//{target}" if method == "CONNECT" else target)
            if url.hostname != "127.0.0.1":
                self.refused.append(url.hostname)
                return
            answers, requests = await asyncio.open_connection(url.hostname, url.port)
            with contextlib.closing(requests):
                requests.write(f"{method} {target.partition(url.netloc)[2]} {rest}".encode())
                await asyncio.gather(_copy(reader, requests), _copy(answers, writer))


async def _copy(reader, writer):
    with contextlib.closing(writer):
        while data := await reader.read(65536):
            writer.write(data)


def violations(visit):
    """The rule of each element that fails one, without axe's best practices."""
    assert visit.results, visit
    rules = [rule for rule in visit.results["violations"] if "best-practice" not in rule["tags"]]
    return sorted(rule["id"] for rule in rules for _ in rule["nodes"])

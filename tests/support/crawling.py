"""Crawls on real sockets, through the real proxy. Plain HTTP stands in for Chromium."""

import asyncio
import re
import ssl
from contextlib import nullcontext
from types import SimpleNamespace
from urllib.parse import urljoin, urlsplit

import urllib3

from bridge.scanner import crawl
from bridge.scanner.browser import Outline, Response, Source, Visit
from bridge.scanner.plan import Plan
from bridge.scanner.visits import Listener
from tests.support.visits import GUARD


def plain_browser(proxy, **_):
    def get(url, most_bytes, language):
        headers = {"Accept-Language": language}
        try:
            with urllib3.ProxyManager(proxy.url, ssl_context=ssl.create_default_context(), retries=False) as pool:
                answer = pool.request("GET", url, headers=headers, redirect=False)
        except urllib3.exceptions.HTTPError as error:
            return Response(url, error=str(error))
        headers = {name.lower(): value for name, value in answer.headers.items()}
        return Response(url, answer.status, headers, answer.data[:most_bytes], len(answer.data) > most_bytes)

    async def fetch(url, most_bytes, seconds=30, language="*"):
        return await asyncio.to_thread(get, url, most_bytes, language)

    async def visit(url, language, phone, wanted, examine, document=None):
        document = document or await fetch(url, 10**7)
        if document.status != 200:
            return Visit(url, document.status)
        html = document.body.decode()
        found = {name: [urljoin(url, one) for one in re.findall(f'{name}="(.*?)"', html)] for name in ("href", "src")}
        sources = [Source(one, "GET", (await fetch(one, 10**7)).status) for one in found["src"]]
        text = re.sub("<.*?>", "", html)
        outline = Outline([], text, len(found["href"]), "<main>" in html or not text, False, False)
        results = {"violations": [], "phone": phone, "language": language}
        return Visit(url, 200, results=results, links=found["href"], sources=sources, outline=outline)

    return nullcontext(SimpleNamespace(fetch=fetch, visit=visit))


def scan(site, path="/", guard=GUARD, checkpoints=None, **plan):
    listener = Listener(on_checkpoint=([] if checkpoints is None else checkpoints).append)
    return asyncio.run(crawl.crawl(Plan(site.origin + path, **plan), guard, SimpleNamespace(most=2), listener))


def links(*paths):
    return "".join(f'<a href="{path}">' for path in paths)


def sitemap(origin, *paths, root="urlset"):
    return f"<{root}>{''.join(f'<url><loc>{origin}{path}</loc></url>' for path in paths)}</{root}>"


def states(outcome):
    def state(entry):
        if "gone" in entry:
            return entry.get("reason", "gone")
        return "failed" if "error" in entry else "unchanged" if "unchanged" in entry else "ok"

    return {urlsplit(entry["url"]).path: state(entry) for entry in outcome.entries}

"""The PDFs that pages link to: which are fetched, and what is made of them."""

import asyncio
import io
from types import SimpleNamespace

import pypdf
import pytest

from bridge.scanner import files
from bridge.scanner.browser import FileFacts, Response
from bridge.scanner.scope import Scope, robots_rules
from tests.support.examples import pdf

HOME = "https://site.example/"
SCOPE = Scope(HOME, exclude=["/archive"], robots=robots_rules(b"User-agent: *\nDisallow: /private"))


def examine(*urls, **answer):
    async def get(url, _most_bytes):
        asked.append(url)
        return Response(url, **{"status": 200, **answer})

    async def all_of_them():
        return [await linked.examine(url) for url in urls]

    asked, linked = [], files.LinkedFiles(files.Files(SimpleNamespace(get=get)), SCOPE)
    return asyncio.run(all_of_them())[0], asked, linked.has_missed_one


def locked(password):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf(tagged=True)))
    writer.encrypt(password, "owner", algorithm="AES-256")
    writer.write(file := io.BytesIO())
    return file.getvalue()


def test_a_file_is_fetched_once_and_one_that_only_forbids_changes_is_read():
    facts, asked, _ = examine(f"{HOME}a.pdf", f"{HOME}a.pdf#page=2", body=locked(""))
    assert (facts, asked) == (
        FileFacts(is_pdf=True, has_tags=True, has_title=True, has_language=True),
        [f"{HOME}a.pdf"],
    )


@pytest.mark.parametrize(
    "answer", [{"body": locked("secret")}, {"body": pdf(tagged=False), "is_cut": True}], ids=["locked", "too large"]
)
def test_what_cannot_be_read_is_not_called_untagged(answer):
    assert examine(f"{HOME}a.pdf", **answer)[0] == FileFacts(is_unreadable=True)


@pytest.mark.parametrize("answer", [{"status": 503}, {"status": None}, {"body": b"<h1>One moment</h1>"}])
def test_a_file_that_did_not_come_is_not_called_fine_and_is_tried_again(answer):
    facts, _, has_missed_one = examine(f"{HOME}a.pdf", **answer)
    assert (facts.is_unreachable, has_missed_one) == (True, True)


@pytest.mark.parametrize(
    "url", ["https://other.example/a.pdf", f"{HOME}archive/a.pdf", f"{HOME}private/a.pdf", f"{HOME}a.pdf?action=delete"]
)
def test_what_a_scan_may_not_open_is_not_fetched(url):
    assert examine(url)[1] == []

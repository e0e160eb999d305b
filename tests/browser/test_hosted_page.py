"""The page that we host for a declaration is held to our own checks."""

import asyncio

from bridge import pdf
from bridge.declarations import markup, page
from bridge.declarations.model import Declaration
from bridge.scanner.browser import Tabs
from bridge.scanner.crawl import crawl
from bridge.scanner.plan import Plan
from bridge.scanner.visits import Listener
from bridge.scans.readers import axe
from bridge.sites.sites import Site
from tests.support.visits import GUARD

STATEMENT = """## Nicht barrierefreie Inhalte

Die Donaudampfschifffahrtsgesellschaftskapitänswitwenrente lässt sich nur auf Papier beantragen.

- Betroffen: [Startseite](/), [/antrag/](/antrag/)
- Schreiben Sie an <hilfe@au.example>.

| Barriere | Alternative | Behebung geplant bis | Zuständige Abteilung |
| --- | --- | --- | --- |
| Antragsformular | Bürgerbüro | Dezember | Öffentlichkeitsarbeit |
"""


def test_neither_the_page_nor_its_pdf_has_a_finding(website):
    site = Site(url=website.url)
    declaration = Declaration(site=site, mode="LIVE", locale="de", html=markup.from_markdown(STATEMENT, site.url))
    website.pages["/"] = page.as_html(declaration, pdf_url="/de.pdf")
    website.pages["/de.pdf"] = pdf.write(page.as_html(declaration))
    (entry,) = asyncio.run(crawl(Plan(website.url, pages=[website.url]), GUARD, Tabs(512), Listener())).entries
    (result,) = axe.read(entry, None)
    assert (result.error, result.findings, entry["untested"]) == (None, [], {})
    assert "/de.pdf" in [request.path for request in website.requests]

"""The monthly report's first page, its PDF, and all sites' reports as a ZIP."""

import io
import re
import zipfile

import pytest
from pypdf import PdfReader

from bridge import pdf
from bridge.monthly import archive, printing
from tests.support.clients import HOME, barrier, icon_link, image, this_month
from tests.support.pictures import pictured, screenshot
from tests.support.visitor import link_on, words

pytestmark = pytest.mark.one_database


def front(page):
    return page[page.index('class="sheet front"') : page.index('class="sheet"')]


def zipped(visitor, part=1):
    return zipfile.ZipFile(io.BytesIO(visitor.send("GET", f"reports.zip?part={part}").data))


def test_the_first_page_has_logo_comment_fixes_and_three_things_without_markup(site, owner):
    owner.post("settings", logo=screenshot())
    site.scan(icon_link(), scanner="earlier"), site.scan(pages=[HOME], scanner="earlier")
    others = (barrier(rule, selector=rule, html_snippet="<p>") for rule in ("label", "list", "select-name"))
    site.report(pictured(image("team", severity="critical"), *others))
    page = owner.post(f"sites/{site.id}/reports/{this_month()}/comment", comment="Guten Tag,\r\n\r\n<b>gut</b>.")
    first = front(page)
    assert "<p>Guten Tag,</p><p>&lt;b&gt;gut" in first and "Link without" in words(first)
    assert re.findall(r'<img [^>]*src="\S*/(\w+)"', first) == ["logo", *["picture"] * 3] and first.count("<h3>") == 3
    assert "<code" not in first and "&lt;img" not in first and "&lt;img" in page


def test_a_comment_belongs_to_its_month_and_must_fit(site, owner):
    path = f"sites/{site.id}/reports/{this_month()}/comment"
    owner.post(path, 422, comment="x" * 601), owner.post(path, 422, comment="x\n" * 6)
    owner.post(path, comment="Einmalig")
    assert "Einmalig" not in owner.get(f"sites/{site.id}/reports/2020-01/comment")
    assert "Einmalig" not in owner.post(path, comment="")


def test_what_is_no_picture_is_no_logo_and_a_logo_can_be_removed(owner):
    assert 'href="#logo"' in owner.post("settings", 422, logo=screenshot(b"<svg onload='x()'/>"))
    owner.post("settings", logo=screenshot())
    assert owner.send("GET", "logo").data.startswith(b"\x89PNG")
    owner.post("settings", remove_logo="true"), owner.get("logo", 404)


def test_the_pdf_is_tagged_and_its_fullest_first_page_is_one_sheet(org, owner, travel):
    site = org.site(name="Stadtwerke und Verkehrsbetriebe Musterhausen-Oberdorf GmbH")
    fixed = [barrier(f"old-{number}", title="Langer Titel " * 9) for number in range(6)]
    site.scan(*fixed, scanner="earlier"), site.scan(pages=[HOME], failed_pages=["/weg/"], scanner="earlier")
    rules = ("label", "link-name", "image-alt")
    site.report(pictured(*(image(rule, rule=rule, selector=rule) for rule in rules)))
    owner.post("settings", logo=screenshot())
    owner.post(f"sites/{site.id}/reports/{this_month()}/comment", comment="\n".join(["Gute Arbeit. " * 9] * 5))
    answer = site.request("GET", f"/sites/current/reports/{this_month()}.pdf?language=de")
    document = PdfReader(io.BytesIO(answer.data))
    assert document.root_object["/MarkInfo"]["/Marked"] and document.root_object["/Lang"] == "de"
    assert len(document.pages[0].images) >= 2 and document.pages[1].extract_text().startswith("Der Monat im Einzelnen")


def test_a_month_that_has_no_report_is_not_found_and_the_statement_needs_its_scope(org, site, new_key, unprinted):
    site.scan(), site.declare()
    for month in ("2020-01", "2999-01", "2026-13", "soon"):
        site.get(f"/sites/current/reports/{month}.pdf", 404)
    path = f"{site.path}/reports/{this_month()}.pdf"
    assert ["Version 1" in key.request("GET", path).text for key in (org, new_key(org, "scans:read"))] == [True, False]


def test_a_page_is_named_as_it_was_typed(site, owner):
    site.scan(image("team", HOME + "über-uns/"))
    for path in (f"sites/{site.id}{part}" for part in ("", "/report", "/pages", "/barriers.csv")):
        shown = words(owner.send("GET", path).text)
        assert "/über-uns/" in shown and "%C3" not in shown, path


@pytest.mark.usefixtures("unprinted")
class TestAllAtOnce:
    @pytest.fixture
    def ordered(self, org, owner):
        for name in ("Bäckerei", "Bäckerei", "Kita"):
            org.site(name=name).scan(image(name))
        org.site(name="Ohne Ergebnis")
        return owner.post("reports", month=this_month())

    @pytest.mark.both_databases
    def test_they_are_offered_once_all_are_made_and_name_who_is_left_out(self, owner, ordered, print_reports):
        printing.print_next()
        assert "Made so far: 1 of 4" in owner.get("reports") and owner.get("reports.zip", 404)
        print_reports()
        page, month = owner.get("reports"), this_month()
        assert "no result by then: Ohne Ergebnis" in words(page) and link_on(page, "Download as a ZIP")
        names = [f"report-baeckerei-{month}.pdf", f"report-baeckerei-{month}-2.pdf", f"report-kita-{month}.pdf"]
        assert zipped(owner).namelist() == names and b"Kita.jpg" in zipped(owner).read(names[2])

    def test_a_new_order_replaces_the_old_and_is_its_orderer_s(self, org, owner, join, ordered, print_reports):
        owner.post("reports", month=this_month()), print_reports()
        assert len(zipped(owner).namelist()) == 3
        join(org, "admin").get("reports.zip", 404)

    def test_a_large_download_comes_in_parts(self, owner, ordered, print_reports, monkeypatch):
        print_reports()
        monkeypatch.setattr(archive, "LARGEST_PART", int(zipped(owner).infolist()[0].file_size * 2.5))
        assert [len(zipped(owner, part).namelist()) for part in (1, 2)] == [2, 1]

    def test_a_report_that_a_worker_died_on_is_tried_again_and_then_named(self, owner, ordered, monkeypatch, travel):
        monkeypatch.setattr(pdf, "write", lambda html: 1 / 0 if "Kita" in html else html.encode())
        crashes = 0
        for _ in range(20):
            try:
                printing.print_next() or travel(minutes=3)
            except ZeroDivisionError:
                crashes += 1
        assert crashes == printing.MOST_ATTEMPTS and "could not be made: Kita" in words(owner.get("reports"))

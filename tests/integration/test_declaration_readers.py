"""The hosted page and the PDF."""

import io

import pypdf
import pytest

from bridge import pdf
from bridge.scanner import file_reader
from tests.support.clients import Caller
from tests.support.website import Website

pytestmark = pytest.mark.one_database


@pytest.fixture
def visit(app):
    return app.test_client().get


@pytest.fixture
def hosted(site):
    site.set_details(hosted=True)
    return site.declare(markdown="Erste Fassung", locale="de-DE")


def test_nothing_is_hosted_unasked(site):
    assert site.declare()["hosted_url"] is None


def test_its_address_stays_and_shows_the_version_in_force(site, hosted, visit):
    site.set_details(hosted=False), site.set_details(hosted=True)
    assert site.declare(markdown="Zweite Fassung")["hosted_url"] == hosted["hosted_url"]
    site.declare(markdown="English", locale="en")
    assert "<p>Zweite Fassung</p>" in visit(hosted["hosted_url"]).text


def test_it_has_no_script_no_cookie_and_no_name_of_ours(site, hosted, visit):
    answer = visit(hosted["hosted_url"])
    assert not {"Set-Cookie", "Vary"} & set(answer.headers.keys())
    assert "script-src" not in answer.headers["Content-Security-Policy"]
    assert [word for word in ("<script", "Müller", "Agentur", "a11y-bridge", site.id) if word in answer.text] == []
    assert '<html lang="de-DE">' in answer.text and answer.text.count("<h1") == 1


@pytest.mark.parametrize(
    "end",
    [
        lambda org, site, hosted: site.delete(f"/declarations/{hosted['id']}"),
        lambda org, site, hosted: site.set_details(hosted=False),
        lambda org, site, hosted: org.delete(site.path),
    ],
    ids=["withdrawn", "turned off", "deleted"],
)
def test_page_and_pdf_end_together(org, site, hosted, visit, end):
    end(org, site, hosted)
    answers = [visit(hosted["hosted_url"] + ending) for ending in ("", ".pdf")]
    assert [(one.status_code, "keine Erklärung" in one.text) for one in answers] == [(404, True)] * 2


def test_neither_a_sample_nor_test_data_reaches_it(org, site, hosted, visit):
    tester = Caller(org.send, org.post(f"{site.path}/tokens", {"mode": "TEST"})["token"])
    tester.set_details(hosted=True)
    assert "Testdaten" in visit(tester.declare(markdown="Probe")["hosted_url"]).text
    assert site.declare(markdown="Probe", locale="de-DE-x-sample")["hosted_url"] is None
    assert "Probe" not in visit(hosted["hosted_url"]).text + visit(hosted["hosted_url"] + "-x-sample").text


def test_the_pdf_is_tagged_fetches_nothing_and_is_made_once(site, visit, monkeypatch):
    site.set_details(hosted=True)
    with Website({}) as website:
        declaration = site.declare(markdown=f"# Erklärung\n\nÜber uns ![Siegel]({website.url}siegel.png)")
        content = site.request("GET", f"/declarations/{declaration['id']}/pdf").data
    assert "siegel.png" in declaration["html"] and website.requests == []
    assert all(file_reader.pdf(io.BytesIO(content)).values())
    assert {"Über", "Siegel"} <= set(pypdf.PdfReader(io.BytesIO(content)).pages[0].extract_text().split())
    monkeypatch.setattr(pdf, "MOST_SECONDS", 0)
    assert visit(declaration["hosted_url"] + ".pdf").data == content


def test_a_pdf_that_takes_too_long_is_refused(site, monkeypatch):
    monkeypatch.setattr(pdf, "MOST_SECONDS", 0)
    assert "too long" in site.get(f"/declarations/{site.declare(markdown='Endlos')['id']}/pdf", 413)["detail"]

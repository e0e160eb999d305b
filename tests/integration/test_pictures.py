"""Barriers' pictures: what is kept, for how long, and for whom."""

import pytest
from sqlalchemy import select

from bridge import db
from bridge.barriers import pictures
from bridge.barriers.model import Picture
from tests.support.clients import CONTACT, HOME, image
from tests.support.examples import photo
from tests.support.pictures import WEBP, pictured
from tests.support.scanner import entry, request, start

OTHER = photo(20, 60, "WEBP")


def post(site, *pages, query=""):
    return site.post(f"/sites/current/scan-reports{query}", [page | {"timestamp": None} for page in pages])


def picture(caller, barrier):
    return caller.request("GET", f"/barriers/{barrier['id']}/picture")


def stored():
    with db.reading() as session:
        return session.scalars(select(Picture.id)).all()


def test_it_is_served_to_those_who_may_read_its_barrier_and_shown_in_the_pages(org, site, outsider, owner):
    post(site, pictured(image("torte")))
    (barrier,) = site.barriers()
    answer = picture(site, barrier)
    assert (answer.data, answer.mimetype, answer.headers["X-Content-Type-Options"]) == (WEBP, "image/webp", "nosniff")
    assert barrier["picture_url"].endswith(f"/v1/barriers/{barrier['id']}/picture")
    assert [picture(caller, barrier).status_code for caller in (outsider, org.site())] == [404, 404]
    for path in (f"sites/{site.id}", f"barriers/{barrier['id']}", f"sites/{site.id}/report"):
        assert "with the element outlined: torte.jpg" in owner.get(path)


@pytest.mark.parametrize(
    "content",
    [
        b"<svg onload=alert(1)>",
        photo(60, 200),
        WEBP + b"<script>",
        WEBP[:200],
        b"",
        photo(0, 255, "WEBP", lossless=True),
    ],
    ids=["svg", "png", "with a tail", "cut off", "empty", "too large"],
)
def test_what_is_no_small_webp_is_passed_over_and_the_scan_counts(site, content):
    post(site, pictured(image("torte"), content=content))
    assert ([one["picture_url"] for one in site.barriers()], stored()) == ([None], [])


def test_a_preview_leaves_none(site):
    post(site, entry(HOME, image("torte")))
    post(site, pictured(image("torte")), query="?preview=true")
    assert stored() == []


def test_it_is_replaced_once_its_page_no_longer_has_the_barrier(site):
    post(site, pictured(image("torte")), pictured(image("torte", CONTACT), content=OTHER, url=CONTACT))
    (barrier,) = site.barriers()
    assert picture(site, barrier).data == WEBP
    post(site, entry(HOME), pictured(image("torte", CONTACT), content=OTHER, url=CONTACT))
    assert picture(site, barrier).data == OTHER


def test_a_site_keeps_those_of_its_most_urgent_barriers(site, monkeypatch):
    monkeypatch.setattr(pictures, "MOST", 2)
    severities = {"a": "minor", "b": "critical", "c": "serious"}
    post(site, pictured(*(image(name, severity=one, selector=name) for name, one in severities.items())))
    assert [bool(one["picture_url"]) for one in site.barriers()] == [True, True, False]


def test_it_goes_some_weeks_after_its_barrier(site, travel):
    post(site, pictured(image("torte", selector="a"), image("brot", selector="b")))
    post(site, entry(HOME, image("brot")))
    for days, left in ((30, 2), (16, 1)):
        travel(days=days)
        with db.transaction() as session:
            pictures.forget_old(session)
        assert len(stored()) == left


def test_the_services_scanner_sends_them_with_its_pages_and_learns_which_it_may_spare(site):
    request(site)
    start(site).finish(pictured(image("torte")))
    request(site)
    assert picture(site, site.barriers()[0]).data == WEBP
    assert len(start(site).assignment["pictured"]) == 1

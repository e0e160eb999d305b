"""The scanner's pictures and screenshots."""

import io
from base64 import b64decode

import pytest
from PIL import Image

from bridge.scanner.browser import Album
from bridge.scanner.browser.steps import checking
from tests.support.examples import named_files
from tests.support.visits import Scanner, violations
from tests.support.website import Answer, page

FAR_DOWN = '<div style="height:3000px"></div>'
ON_A_PHOTO = '<p style="background:url(/{}.png);color:#fff;padding:30px">Fresh from the oven</p>'


@pytest.fixture(scope="module")
def scanner():
    with Scanner(album=Album()) as scanner:
        yield scanner


def pictures(visit):
    nodes = (node for group in ("violations", "incomplete") for rule in visit.results[group] for node in rule["nodes"])
    return [Image.open(io.BytesIO(b64decode(one["picture"].partition(",")[2]))) for one in nodes if "picture" in one]


def blue(name):
    return f'<button class="{name}" style="width:60px;height:60px;background:#00f;border:0"></button>'


def share(image, colour):
    pixels = image.convert("RGB").get_flattened_data()
    return sum(all(abs(a - b) < 60 for a, b in zip(one, colour, strict=True)) for one in pixels) / len(pixels)


@pytest.mark.parametrize("place", ["page", "frame"])
def test_it_shows_the_element_outlined_wherever_that_is(see, website, place):
    website.pages["/inner"] = inner = page(FAR_DOWN + blue(place))
    (picture,) = pictures(
        see(inner if place == "page" else page(f'{FAR_DOWN}<iframe title="Shop" src="/inner"></iframe>'))
    )
    assert share(picture, (0, 0, 255)) > 0.02 and share(picture, (212, 0, 26)) > 0.001


def test_a_barrier_gets_one_in_a_scan(see):
    assert [len(pictures(see(page(blue("twice") * 2)))) for _ in range(2)] == [1, 0]


def test_past_its_time_for_pictures_a_page_keeps_its_findings_and_is_opened_again(see, scanner, website, monkeypatch):
    monkeypatch.setattr(checking, "SECONDS_FOR_PICTURES", 0.001)
    website.pages["/"] = page(blue("first") + blue("second"))
    visit = see(website.pages["/"], document=scanner.fetch(website.url))
    assert (violations(visit), len(pictures(visit)), visit.sources) == (["button-name"] * 2, 1, None)


def test_text_whose_photo_did_not_come_is_undecided_and_no_barrier(see, website):
    website.pages["/night.png"] = Answer(status=503)
    visit = see(page(ON_A_PHOTO.format("night")))
    assert (violations(visit), [rule["id"] for rule in visit.results["incomplete"]]) == ([], ["color-contrast"])


def test_a_photo_that_is_decoded_late_is_behind_its_text(see, website):
    website.pages |= named_files()
    photo = '<img src="/dark.png" alt="" decoding="async" style="position:absolute;width:100%;height:100%">'
    text = '<p style="position:relative;color:#fff;padding:200px 30px">Fresh from the oven</p>'
    assert violations(see(page(f'{FAR_DOWN}<div style="position:relative">{photo}{text}</div>'))) == []

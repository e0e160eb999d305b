"""Fills another organisation, mode and site with marked text, and reads every page and list in search of it."""

import re
from html import unescape

import pytest

from tests.support.clients import TOWN, Caller, barrier, image
from tests.support.visitor import words

pytestmark = pytest.mark.one_database

MARK = "geheim"
MOST_PAGES = 300


def fill(key, receiver, word, mode="LIVE", site=None):
    """Gives the key's organisation and mode one of everything, with `word` in each text."""
    key.subscribe(receiver.hook(), description=f"{word} hook")
    site = site or key.site(mode, name=f"{word} site", url=f"https://{word}.example/")
    page = site.get("/sites/current")["url"] + word
    key.post(f"{site.path}/tokens", {"name": f"{word} token", "mode": mode})
    site.scan(image(word, page), scanner=word, whole_site=True)
    site.declare(markdown=f"# {word}", known_criteria=[])
    site.scan(image(word, page), barrier(f"{word}-rule", "1.3.1", page), scanner=word, whole_site=True)
    site.post(f"/barriers/{site.barriers()[0]['id']}/dismiss", {"reason": "accepted", "note": word}, 200)
    site.enter(title=f"{word} title", description=word, page_urls=[page])
    site.check("focus", "passed", note=f"{word} note")
    site.set_details(**TOWN | {"legal_basis": f"{word} law"})
    site.post("/sites/current/scans", {"status": "failed", "error": word, "scanner": word})
    return site


def crawl(visitor):
    """All that a person can reach by links without leaving the mode."""
    waiting, pages = [visitor.home + "/", "/account"], {}
    while waiting:
        if (path := waiting.pop()) not in pages:
            answer = visitor.send("GET", path, follow_redirects=True)
            assert answer.status_code == 200, path
            pages[path] = answer.text if answer.mimetype.startswith("text/") else ""
            links = map(unescape, re.findall(r'href="([^"#]+)', pages[path]))
            waiting += [link for link in links if link.startswith(visitor.home) and not link.endswith(".pdf")]
        assert len(pages) < MOST_PAGES
    return "".join(pages.values())


def read_api(app, caller, site):
    """Every GET route that takes no id but a site's, and whatever the caller may read of them."""
    rules = (one.rule for one in app.url_map.iter_rules() if "GET" in one.methods and "/v1/" in one.rule)
    paths = (rule.replace("<site_id>", site.id).removeprefix("/v1") for rule in rules)
    queries = {f"{site.path}/page-report": "?url=/"}
    answers = [caller.request("GET", path + queries.get(path, "")) for path in paths if "<" not in path]
    assert {answer.status_code for answer in answers} <= {200, 403, 404}
    return "".join(answer.text for answer in answers)


def in_test_mode(key, site):
    token = key.post(f"{site.path}/tokens", {"mode": "TEST"})["token"]
    return Caller(key.send, token, id=site.id, path=site.path)


def figures(pages):
    """Every number in the text, but for those that say how long ago something was."""
    return re.findall(r"\d+", words(re.sub(r"<time.*?</time>", "", pages)))


@pytest.fixture
def ours(org, receiver):
    return fill(org, receiver, "unser")


def test_nothing_of_another_organisation_shows(app, org, ours, owner, outsider, join, receiver):
    fill(outsider, receiver, MARK)
    stranger = join(outsider, "owner")
    stranger.post("keys", name=f"{MARK} key", scopes="scans:read")
    stranger.post("invitations", email=f"{MARK}@agency.example", role="member")
    seen = crawl(owner) + read_api(app, org, ours)
    assert "unser-rule" in seen and "unser token" in seen and "unser hook" in seen
    assert MARK not in seen and stranger.email not in seen


def test_nothing_of_live_mode_shows_in_test_mode(app, org, owner, new_key, receiver):
    site = fill(org, receiver, MARK, site=org.site())
    owner.post("keys", name=f"{MARK} key", scopes="scans:read")
    owner.home = owner.home.replace("live", "test")
    assert MARK not in crawl(owner) + read_api(app, new_key(org, mode="TEST"), site)


def test_only_the_tokens_of_test_mode_show_in_live_mode(app, org, owner, new_key, receiver):
    test_key = new_key(org, mode="TEST")
    site = fill(test_key, receiver, MARK, "TEST", org.site("TEST"))
    assert MARK not in (crawl(owner) + read_api(app, org, site)).replace(f"{MARK} token", "")


def test_nothing_of_another_site_shows_to_a_token(app, org, ours, receiver):
    fill(org, receiver, MARK)
    assert MARK not in read_api(app, ours, ours)


def test_nothing_of_another_site_shows_to_a_client(org, ours, join, receiver):
    other = fill(org, receiver, MARK)
    ours.scan(image(MARK, f"https://{MARK}.example/"), pages=[f"https://{MARK}.example/"])  # with the wrong token
    ours.post("/sites/current/scans", {"status": "failed", "pages": [f"https://{MARK}.example/"]})
    seen = crawl(join(org, "client", ours))
    assert "unser-rule" in seen
    assert MARK not in seen and other.id not in seen


def test_no_person_note_editor_link_or_test_data_shows_to_a_client(org, ours, owner, join, receiver, new_key):
    fill(new_key(org, mode="TEST"), receiver, MARK, "TEST", in_test_mode(org, ours))
    owner.post("invitations", email=f"{MARK}@agency.example", role="client", site_ids=ours.id)
    page, other_client = ours.page_urls()[0], join(org, "client", ours)
    ours.scan(image("neu", page), barrier("label", "4.1.2", page), scanner="second")
    ours.post("/sites/current/page-changes", {"pages": [{"url": page, "edit_url": f"{page}?edit={MARK}"}]}, 200)
    owner.post(f"barriers/{ours.barriers()[0]['id']}/dismiss", reason="accepted", note=f"{MARK} note")
    owner.post(f"sites/{ours.id}/manual-checks/zoom", result="passed", note=f"{MARK} zoom")
    staff_sees = crawl(owner)
    assert all(secret in staff_sees for secret in (f"{MARK} note", f"edit={MARK}", f"{MARK} zoom"))
    seen = crawl(join(org, "client", ours))
    assert [secret for secret in (MARK, owner.email, other_client.email, "/test/", "No worker") if secret in seen] == []


def test_a_clients_pages_stay_the_same_whatever_happens_to_other_sites(org, ours, join, receiver):
    client = join(org, "client", ours)
    before = figures(crawl(client))
    fill(org, receiver, MARK)
    assert figures(crawl(client)) == before


def test_a_scan_touches_neither_another_site_nor_the_other_mode(org, site, new_key):
    twin, test_key = org.site(), new_key(org, mode="TEST")

    def state(caller, of):
        return [caller.get(f"{of.path}/{part}") for part in ("summary", "barriers", "pages", "declarations")]

    for caller, of in ((org, twin), (test_key, site)):
        caller.post(f"{of.path}/scans", {"status": "completed", "findings": [image("brot")]})
        caller.post(f"{of.path}/declarations", {"markdown": "Text"})
    before = state(org, twin), state(test_key, site)
    site.scan(image("torte"), whole_site=True)
    site.scan(barrier("label", "4.1.2"), whole_site=True)
    assert (state(org, twin), state(test_key, site)) == before

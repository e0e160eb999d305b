"""Fills another organisation, mode and site with marked text, and reads every page and list in search of it."""

import re
from html import unescape

import pytest

from bridge import db
from bridge.accounts.members import Membership
from tests.support.clients import TOWN, Caller, barrier, image, this_month
from tests.support.visitor import words

pytestmark = [pytest.mark.one_database, pytest.mark.usefixtures("unprinted")]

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
    entered = site.enter(title=f"{word} title", description=word, page_urls=[page])
    key.patch(f"/barriers/{entered['id']}", note=f"{word} remark", ticket_url=f"https://{word}.example/ticket")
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
            pages[path] = "" if answer.mimetype.startswith("image/") else answer.data.decode(errors="replace")
            links = map(unescape, re.findall(r'href="([^"#]+)', pages[path]))
            waiting += [link for link in links if link.startswith(visitor.home)]
        assert len(pages) < MOST_PAGES
    return "".join(pages.values())


def read_api(app, caller, site):
    """Every GET route that takes no id but a site's, and whatever the caller may read of them."""
    rules = (one.rule for one in app.url_map.iter_rules() if "GET" in one.methods and "/v1/" in one.rule)
    paths = (rule.replace("<site_id>", site.id).replace("<month>", this_month()).removeprefix("/v1") for rule in rules)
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


def test_nothing_of_another_organisation_shows(app, org, ours, owner, outsider, join, receiver, print_reports):
    theirs = fill(outsider, receiver, MARK)
    stranger = join(outsider, "owner")
    with db.transaction() as session:  # one account in both, so that nothing is kept apart by the person alone
        session.add(Membership(org_id=outsider.org_id, person_id=owner.id, role="member"))
    outsider.patch(f"/barriers/{theirs.barriers()[0]['id']}", assignee=owner.email)
    stranger.post(f"sites/{theirs.id}/reports/{this_month()}/comment", comment=MARK)
    for home in (owner.home, stranger.home):
        owner.post(f"{home}/reports", month=this_month())
    print_reports()
    stranger.post("keys", name=f"{MARK} key", scopes="scans:read")
    stranger.post("invitations", email=f"{MARK}@agency.example", role="member")
    seen = crawl(owner) + read_api(app, org, ours)
    assert "unser-rule" in seen and "unser token" in seen and "unser hook" in seen and "report-unser-site" in seen
    assert MARK not in seen and stranger.email not in seen


def test_nothing_of_live_mode_shows_in_test_mode(app, org, owner, new_key, receiver, print_reports):
    site = fill(org, receiver, MARK, site=org.site())
    org.patch(f"/barriers/{site.barriers()[0]['id']}", assignee=owner.email)
    owner.post(f"sites/{site.id}/reports/{this_month()}/comment", comment=MARK)
    owner.post("reports", month=this_month()), print_reports()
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


def test_no_assignee_note_or_ticket_shows_to_a_token_or_in_an_event(app, org, ours, owner):
    for one in ours.barriers():
        org.patch(f"/barriers/{one['id']}", assignee=owner.email)
    path, secrets = f"/barriers/{one['id']}", (owner.email, "unser remark", "/ticket")
    assert all(secret in read_api(app, org, ours) for secret in secrets)
    seen = read_api(app, ours, ours) + str([ours.get(path), ours.post(f"{path}/reopen", {}, 200), org.events()])
    assert [secret for secret in secrets if secret in seen] == []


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
    client = join(org, "client", ours)
    for one, assignee in zip(ours.barriers(), (client, owner, other_client), strict=False):
        org.patch(f"/barriers/{one['id']}", assignee=assignee.email, note=f"{MARK} plan", ticket_url=f"{MARK}.example")
    staff_sees = crawl(owner)
    assert all(secret in staff_sees for secret in (f"{MARK} note", f"edit={MARK}", f"{MARK} zoom", f"{MARK} plan"))
    seen = crawl(client)
    assert "Assigned to you" in seen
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

"""A barrier's assignee, note and ticket."""

import re
from html import unescape

import pytest

from bridge import db
from bridge.accounts.members import Membership
from bridge.watching import assignment_mail
from bridge.worker import sweep
from tests.support.clients import CONTACT, HOME, cut_photo, image, question
from tests.support.mailbox import plain
from tests.support.visitor import entries, link_on, words

TICKET = "https://tickets.example/A-17"


@pytest.fixture
def member(org, join):
    return join(org, "member")


@pytest.fixture
def paths(site):
    site.scan(*map(image, "abc"))
    return [f"/barriers/{one['id']}" for one in site.barriers()]


@pytest.fixture
def told(sent, travel):
    def after(**distance):
        travel(**distance)
        sweep.in_batches(assignment_mail.send_due_assignments)
        return sent()

    return after


def said(barrier):
    return barrier["assignee"], barrier["note"], barrier["ticket_url"]


def theirs(org, person, query=""):
    return [one["id"] for one in org.list(f"/barriers?assignee={person.email}&{query}")]


def test_what_is_left_out_stays_and_null_clears(org, member, paths):
    org.patch(paths[0], assignee=f" {member.email.upper()} ", note="Text fehlt", ticket_url="tickets.example/A-17")
    assert said(org.patch(paths[0], note=None)) == (member.email, None, TICKET)
    assert said(org.patch(paths[0], assignee=None, ticket_url="")) == said(org.get(paths[1])) == (None, None, None)


def test_it_stays_through_a_fix_a_return_and_a_discard(org, site, member, paths):
    org.patch(paths[0], assignee=member.email, note="Text fehlt")
    site.scan(pages=[HOME])
    assert (theirs(org, member), len(theirs(org, member, "status=fixed"))) == ([], 1)
    org.delete(f"/scans/{site.scan(*map(image, 'abc'))['id']}")
    site.scan(*map(image, "abc"))
    assert said(org.get(paths[0])) == (member.email, "Text fehlt", None) and len(theirs(org, member)) == 1


def test_two_barriers_that_turn_out_to_be_one_lose_nothing(org, site, member):
    site.scan(cut_photo(), cut_photo(CONTACT))
    first, second = (f"/barriers/{one['id']}" for one in site.barriers())
    org.patch(first, note="Eins", ticket_url=TICKET)
    org.patch(second, note="Zwei", ticket_url=TICKET + "0", assignee=member.email)
    site.scan(image("logo"), image("logo", CONTACT), scanner="ours"), site.scan(cut_photo(), cut_photo(CONTACT))
    assert (
        said(org.get(first)) == (member.email, f"Eins\n\nZwei\n\n{TICKET}0", TICKET) and len(theirs(org, member)) == 1
    )


@pytest.mark.one_database
def test_only_a_reader_of_the_site_can_have_it(org, site, outsider, join, new_key, paths):
    for stranger in (join(outsider, "owner"), join(org, "client", org.site())):
        assert "assignee" in org.patch(paths[0], 422, assignee=stranger.email, note="x")["errors"]
    client, test_key = join(org, "client", site), new_key(org, mode="TEST")
    assert said(org.patch(paths[0], assignee=client.email)) == (client.email, None, None)
    tried = test_key.post(f"{site.path}/barriers", {"title": "Menü", "page_urls": [HOME]})
    test_key.patch(f"/barriers/{tried['id']}", 422, assignee=client.email)


@pytest.mark.one_database
def test_a_refused_patch_changes_nothing_and_a_token_neither_sets_nor_asks(org, site, member, paths):
    org.patch(paths[0], 409, note="x", severity="minor"), org.patch(paths[0], 422, ticket_url="javascript:x()")
    site.patch(paths[0], 403, note="x")
    for path in ("/barriers", "/sites/current/barriers", "/sites/current/barriers.csv"):
        site.get(f"{path}?assignee={member.email}", 403)
    assert said(org.get(paths[0])) == (None, None, None) and "assignee" not in site.get(paths[0])


def test_the_list_spans_the_sites_and_has_questions_too(org, site, member, paths):
    (other := org.site(name="Apotheke")).scan(question("plan"))
    wanted = [site.barriers()[0]["id"], other.barriers(needs_review="true")[0]["id"]]
    for one in wanted:
        org.patch(f"/barriers/{one}", assignee=member.email)
    page = member.get("my-barriers")
    assert sorted(theirs(org, member)) == sorted(wanted) and len(org.list("/barriers?assignee=none")) == 2
    assert re.findall(r"/barriers/(\w+)", page) == wanted[::-1] and "still open: 2" in page
    org.delete(other.path)
    assert theirs(org, member) == wanted[:1]


@pytest.mark.one_database
def test_many_are_set_at_once_or_none(org, site, member, paths):
    ids, foreign = [path.rpartition("/")[2] for path in paths], org.site().enter()["id"]
    org.post(f"{site.path}/assignments", {"ids": [*ids, foreign], "assignee": member.email}, 422)
    assert theirs(org, member) == []
    answer = org.post(f"{site.path}/assignments", {"ids": ids[:2], "assignee": member.email, "note": "Bitte"}, 200)
    assert list(map(said, answer["data"])) == [(member.email, "Bitte", None)] * 2


@pytest.mark.one_database
def test_a_member_hands_the_ticked_on_and_empty_fields_change_nothing(org, site, owner, member, paths):
    org.patch(paths[0], note="Bleibt")
    form = link_on(member.get(f"sites/{site.id}"), "Assign together")
    ticked = re.findall(r'name="ticked" value="(\w+)" checked', member.get(form))
    assert "Choose someone" in member.post(form, 422, ticked=ticked)
    assert "Tick at least one" in member.post(form, 422, assignee=owner.email)
    member.post(form, ticked=ticked[:2], assignee=owner.email, team_note="", ticket_url="")
    assert [said(org.get(path))[:2] for path in paths] == [(owner.email, "Bleibt"), (owner.email, None), (None, None)]
    assert len(entries(member.get(f"sites/{site.id}?assignee={owner.email}"))) == 2
    member.post(form, ticked=ticked, assignee="none")
    assert theirs(org, owner) == []


@pytest.mark.one_database
def test_its_form_keeps_a_colleague_s_change_and_reports_a_clash(org, member, paths):
    shown = unescape(re.search(r'name="shown" value="([^"]+)', member.get(paths[0][1:]))[1])
    org.patch(paths[0], note="Von nebenan")
    member.post(f"{paths[0][1:]}/assign", shown=shown, assignee=member.email, team_note="", ticket_url="")
    assert said(org.get(paths[0])) == (member.email, "Von nebenan", None)
    refused = member.post(f"{paths[0][1:]}/assign", 422, shown=shown, assignee="none", team_note="Von mir")
    assert 'href="#team_note"' in refused and "Von mir</textarea>" in refused


def test_many_assignments_make_one_mail_after_a_pause(org, member, paths, told):
    for path in paths:
        org.patch(path, assignee=member.email, note="intern")
        assert told(seconds=40) == []
    (message,) = told(seconds=21)
    assert message["To"] == member.email and message["Subject"] == "Barriers assigned to you: 3"
    assert all(member.home + path in plain(message) for path in paths) and "intern" not in plain(message)
    org.patch(paths[0], assignee=member.email, note="noch einmal")
    assert told(minutes=2) == []


@pytest.mark.one_database
def test_assignments_that_never_pause_are_told_after_a_quarter_of_an_hour(org, site, member, told):
    site.scan(*map(image, "abcdefghijklmnopqr"))
    subjects = []
    for one in site.barriers():
        org.patch(f"/barriers/{one['id']}", assignee=member.email)
        subjects += [message["Subject"] for message in told(seconds=55)]
    assert subjects == ["Barriers assigned to you: 17"]


@pytest.mark.one_database
def test_each_organisation_and_mode_has_a_mail_of_its_own(org, outsider, member, new_key, told):
    with db.transaction() as session:
        session.add(Membership(org_id=outsider.org_id, person_id=member.id, role="member"))
    for key, mode in ((org, "LIVE"), (outsider, "LIVE"), (new_key(outsider, mode="TEST"), "TEST")):
        key.patch(f"/barriers/{key.site(mode).enter(title='Menü')['id']}", assignee=member.email)
    subjects = sorted(message["Subject"] for message in told(minutes=2))
    assert subjects == ["Assigned to you: Menü", "Assigned to you: Menü", "[TEST] Assigned to you: Menü"]


@pytest.mark.one_database
def test_a_mistake_put_right_and_taking_one_oneself_send_no_mail(org, owner, member, paths, told):
    owner.post(f"{paths[0][1:]}/assign", assignee=member.email)
    owner.post(f"{paths[0][1:]}/assign", assignee=owner.email)
    assert told(minutes=2) == []


@pytest.mark.parametrize(("action", "kept"), [("remove", 0), ("role", 1)])
def test_access_that_ends_ends_the_assignment_and_leaves_the_note(org, site, owner, member, paths, told, action, kept):
    other = org.site()
    org.patch(paths[0], assignee=member.email, note="Bleibt")
    org.patch(f"/barriers/{other.enter()['id']}", assignee=member.email)
    owner.post(f"people/{member.id}/{action}", role="client", site_ids=other.id)
    assert said(org.get(paths[0])) == (None, "Bleibt", None) and len(theirs(org, member)) == kept
    assert [paths[0] in plain(message) for message in told(minutes=2)] == [False] * kept


@pytest.mark.one_database
def test_becoming_a_client_ends_assignments_of_test_data(org, site, owner, member, new_key):
    test_key = new_key(org, mode="TEST")
    tried = test_key.post(f"{site.path}/barriers", {"title": "Menü", "page_urls": [HOME]})
    test_key.patch(f"/barriers/{tried['id']}", assignee=member.email)
    owner.post(f"people/{member.id}/role", role="client", site_ids=site.id)
    assert theirs(test_key, member) == []


@pytest.mark.one_database
def test_a_client_cannot_find_out_by_the_filter_who_has_a_barrier(org, site, member, join, paths):
    org.patch(paths[0], assignee=member.email)
    client = join(org, "client", site)
    assert [len(entries(client.get(f"sites/{site.id}?assignee={who}"))) for who in (member.email, "none")] == [0, 3]


@pytest.mark.one_database
def test_the_issue_has_page_element_remedy_and_link(site, member):
    site.scan(image("team", HOME + "über-uns/"))
    path = f"barriers/{site.barriers()[0]['id']}"
    issue = unescape(re.search(r'<textarea id="issue".*?>(.*?)</textarea>', member.get(path), re.DOTALL)[1])
    assert f"<{HOME}über-uns/>" in issue and '```html\n<img src="/bilder/team.jpg">\n```' in issue
    assert words(site.barriers()[0]["remedy"])[:30] in issue and issue.endswith(f"{member.home}/{path})\n")

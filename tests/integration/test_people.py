import re
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import pytest

from bridge import db
from bridge.accounts import invitations, keys, members, people
from bridge.accounts.actor import STAFF, Actor
from bridge.errors import Conflict
from bridge.subscriptions import manage
from bridge.usecases.edit_subscription import edit_subscription
from bridge.usecases.revoke_key import revoke_key
from bridge.worker import mailer
from tests.support.browser import PASSWORD
from tests.support.visitor import Visitor, link_on, secret_on

pytestmark = pytest.mark.one_database

MINE = {"password": PASSWORD, "repeated": PASSWORD}


def invitation(host, email="new@agency.example", role="member"):
    return secret_on(host.post("invitations", email=email, role=role))


def test_an_invitation_is_mailed_survives_a_typo_and_works_once(app, owner, mail):
    link, guest = invitation(owner), Visitor(app)
    mailer.send_next()
    assert link in mail.messages[0].get_content()
    guest.post(link, 422, password=PASSWORD, repeated="something else")
    assert "Agentur Süd" in guest.post(link, **MINE)
    Visitor(app).post(link, 410, **MINE)


def test_an_invitation_expires(app, owner, travel):
    link = invitation(owner)
    travel(days=7)
    Visitor(app).get(link, 410)


def test_inviting_someone_gives_no_way_into_their_account(app, owner, outsider, join):
    stranger = join(outsider, "owner")
    link = invitation(stranger, owner.email)
    Visitor(app).post(link, 422, password="the stranger's own", repeated="the stranger's own")
    assert "Switch organisation" in owner.post(link)
    owner.get(f"{stranger.home}/webhooks", 403)
    owner.get("webhooks")


def test_admins_manage_everyone_but_owners(org, owner, join):
    admin, member = join(org, "admin"), join(org, "member")
    admin.post("invitations", 403, email="new@agency.example", role="owner")
    admin.post(f"people/{admin.id}/role", 403, role="owner")
    admin.post(f"people/{owner.id}/role", 403, role="member")
    admin.post(f"people/{owner.id}/remove", 403)
    admin.post(f"people/{member.id}/role", role="admin")
    member.get("webhooks")


def test_removal_ends_sign_ins_and_open_invitations(app, org, owner, join):
    admin = join(org, "admin")
    back_door = invitation(admin, role="admin")
    owner.post(f"people/{admin.id}/remove")
    assert not admin.signed_in
    Visitor(app).get(back_door, 410)
    assert "no organisation" in admin.post("/sign-in", email=admin.email, password=PASSWORD)


def test_the_last_owner_stays_even_in_a_race(org, owner, join):
    assert "needs an owner" in owner.post(f"people/{owner.id}/remove", 409)
    owner.post(f"people/{owner.id}/role", 409, role="admin")

    def remove(person):
        with db.transaction() as session:
            members.remove(session, Actor.command(org.org_id), person.id)

    with ThreadPoolExecutor(2) as pool, pytest.raises(Conflict):
        list(pool.map(remove, [owner, join(org, "owner")]))


def test_a_second_invitation_ends_the_first(app, owner):
    first, second = invitation(owner, role="owner"), invitation(owner, " New@agency.example", "member")
    Visitor(app).get(first, 410)
    assert "Member" in Visitor(app).get(second)


def test_invitations_at_once_leave_one_open(org):
    def invite(role):
        with db.transaction() as session:
            invitations.invite(session, Actor.command(org.org_id), "new@agency.example", role)

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(invite, STAFF * 3))
    with db.reading() as session:
        assert db.count(session, invitations.pending(org.org_id)) == 1


def test_an_admin_cannot_replace_the_invitation_of_an_owner(app, org, owner, join):
    link = invitation(owner, role="owner")
    assert "Only an owner" in join(org, "admin").post("invitations", 422, email="new@agency.example", role="member")
    Visitor(app).get(link)


def test_an_invitation_is_refused_while_signed_in_as_someone_else(owner):
    link = invitation(owner)
    page = owner.get(link)
    assert link_on(page, "Reset the password") == "/lost-password" and 'type="password"' not in page
    owner.post(link, 409, **MINE)
    with db.reading() as session:
        assert not people.find(session, "new@agency.example")


def test_signing_out_for_an_invitation_leads_back_to_it(owner):
    action = re.search(r'action="(/sign-out\?[^"]+)', owner.get(invitation(owner)))[1]
    assert 'type="password"' in owner.post(action)


def test_an_accepted_invitation_leads_in_whoever_accepted_it_and_nobody_else(app, owner):
    link, guest = invitation(owner), Visitor(app)
    guest.post(link, **MINE)
    assert "<h1>Overview" in guest.get(link)
    assert "<h1>Overview" in guest.post("/invitation/accept", **MINE)
    owner.get(link, 410)
    assert "Invited, until" not in owner.get("organisation")


def test_an_accepted_invitation_is_no_way_back_after_a_removal(org, owner, outsider, join):
    guest = join(outsider, "owner")
    link = invitation(owner, guest.email)
    guest.post(link)
    owner.post(f"people/{guest.id}/remove")
    guest.post("/invitation/accept", 410, link=link.partition("#")[2])


@pytest.mark.parametrize("pasted", ["{token}", " <{base}#{start}\n {end}>. ", "{base}?token={token}"])
def test_a_link_or_its_token_can_be_pasted(app, owner, pasted):
    base, _, token = invitation(owner).partition("#")
    pasted = pasted.format(base=base, token=token, start=token[:20], end=token[20:])
    assert "Join Agentur Süd" in Visitor(app).post("/invitation", link=pasted)


def test_a_cut_off_link_is_named_as_such(app, owner):
    assert "not the whole link" in Visitor(app).post("/invitation", 422, link=invitation(owner)[:-1])


def test_the_page_for_links_allows_its_own_script_and_nothing_more(app):
    response, usual = (Visitor(app).send("GET", path) for path in ("/invitation", "/sign-in"))
    script = re.search(r"<script>(.*)</script>", response.text, re.DOTALL)[1]
    allowed = f"; script-src 'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'; connect-src 'self'"
    assert response.headers["Content-Security-Policy"] == usual.headers["Content-Security-Policy"] + allowed


def test_an_invitation_survives_a_change_of_language(app, owner):
    guest = Visitor(app)
    assert "Einladung annehmen" in guest.get(link_on(guest.get(invitation(owner)), "Deutsch"))


@pytest.mark.parametrize(
    ("before", "after", "still_open"),
    [("admin", "owner", {"admin", "member"}), ("owner", "admin", {"admin", "member"}), ("admin", "member", set())],
)
def test_a_new_role_ends_only_the_invitations_beyond_it(org, owner, join, before, after, still_open):
    host = join(org, before)
    for role in set(members.MANAGES[before]) & set(STAFF):
        invitation(host, f"{role}@agency.example", role)
    owner.post(f"people/{host.id}/role", role=after)
    with db.reading() as session:
        assert {link.role for link in session.scalars(invitations.pending(org.org_id))} == still_open


def test_removal_leaves_a_person_signed_in_to_their_other_organisations(owner, outsider, join):
    guest = join(outsider, "owner")
    guest.post(invitation(owner, guest.email))
    owner.post(f"people/{guest.id}/remove")
    guest.get(f"{owner.home}/", 404)
    assert "<h1>Overview" in guest.get("/")


@pytest.mark.parametrize("action", ["remove", "role"])
def test_stepping_down_pauses_mail_to_their_own_address(org, new_key, owner, join, mail, action):
    admin, test = join(org, "admin"), new_key(org, mode="TEST")
    addresses = [(org, admin.email.upper()), (test, admin.email.replace("@", "+a11y@")), (org, owner.email)]
    for key, address in addresses:
        key.post("/webhook-subscriptions", {"url": f"mailto:{address}", "format": "email"})
    assert "are paused" in owner.post(f"people/{admin.id}/{action}", role="member")
    states = [one["state"] for key in (org, test) for one in key.list("/webhook-subscriptions")]
    assert states == ["ACTIVE", "PAUSED", "PAUSED"]


def test_removal_names_what_they_set_up_and_is_still_in_use(org, site, owner, join, receiver):
    admin = join(org, "admin")
    for person, whose in ((admin, "Her"), (owner, "His")):
        person.post("keys", name=f"{whose} key", scopes="scans:read")
        person.post(f"sites/{site.id}/tokens", name=f"{whose} token")
    admin.post("keys", name="Revoked key", scopes="scans:read")
    with db.transaction() as session:
        actor = Actor.person(org.org_id, "LIVE", "admin", admin.id, admin.email)
        revoke_key(session, actor, session.scalar(keys.of(org.org_id)).id)
        made, _ = manage.create_subscription(session, actor, {"url": receiver.hook().url, "description": "Old name"})
    org.patch(f"/webhook-subscriptions/{made.id}", description="Her hook")
    changed, _ = (org.subscribe(receiver.hook(), description=name) for name in ("Her address", "His hook"))
    with db.transaction() as session:
        edit_subscription(session, actor, changed.id, {"url": receiver.hook().url})
    path = f"people/{admin.id}/remove"
    for page in (owner.get(path), owner.post(path)):
        assert re.findall(r">((?:Her|His|Revoked) \w+)<", page) == ["Her hook", "Her address", "Her key", "Her token"]


def test_members_and_outsiders_do_not_see_what_someone_set_up(org, owner, outsider, join):
    owner.post("keys", name="His key", scopes="scans:read")
    assert "His key" not in join(org, "member").get(f"organisation?former={owner.id}")
    assert owner.email not in join(outsider, "owner").get(f"organisation?former={owner.id}")


def test_only_the_open_invitation_is_mailed(app, org, owner, mail):
    invitation(owner, "withdrawn@agency.example")
    with db.reading() as session:
        withdrawn = session.scalar(invitations.pending(org.org_id))
    owner.post(f"invitations/{withdrawn.id}/withdraw")
    Visitor(app).post(invitation(owner, "accepted@agency.example"), **MINE)
    _, latest = invitation(owner, role="owner"), invitation(owner)
    while mailer.send_next():
        pass
    assert [latest in message.get_content() for message in mail.messages] == [True]


@pytest.mark.parametrize(("answer", "shown"), [("550 No such user", "not delivered"), ("451 Later", "is tried again")])
def test_an_invitation_that_did_not_go_out_is_shown_as_such(owner, mail, answer, shown):
    mail.recipient_refusal = answer
    invitation(owner)
    mailer.send_next()
    assert shown in owner.get("organisation")

from concurrent.futures import ThreadPoolExecutor

import pytest

from bridge import db
from bridge.accounts import members
from bridge.accounts.actor import Actor
from bridge.errors import Conflict
from bridge.worker import mailer
from tests.support.browser import PASSWORD
from tests.support.visitor import Visitor, secret_on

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
    stranger.post(link, 422, password="the stranger's own", repeated="the stranger's own")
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

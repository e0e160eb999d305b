"""The organisation's own page: its people, their roles, and invitations."""

from flask import render_template, request
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge import text
from bridge.accounts import audit, invitations, members, outbox, second_factors
from bridge.accounts.actor import ADMINS, CLIENT, STAFF, Actor
from bridge.accounts.schemas import InvitationIn, RoleIn
from bridge.language import Phrase
from bridge.monthly import mail as report_mail
from bridge.outbound.outcome import explain
from bridge.sites import clients
from bridge.usecases import change_membership
from bridge.web import visitors
from bridge.web.routing import OrganisationPages, done, submitted

pages = OrganisationPages("people", __name__)


@pages.show("/organisation", STAFF)
def index(session: Session, actor: Actor) -> str:
    """`?former=` names the person who has just been removed or has lost rights."""
    former_id = text.clean(request.args.get("former", ""))
    former = audit.address_of(session, actor.org_id, former_id) if former_id else None
    pending = session.scalars(invitations.pending(actor.org_id)).all()
    return render_template(
        "people/index.html",
        former=former,
        report_readers=report_mail.readers(session, actor.org_id),
        access=former and change_membership.access_of(session, actor, former_id, former),
        ranks=members.MANAGES[str(actor.role)],
        members=session.scalars(members.of(actor.org_id)).all(),
        with_second_factor=set(session.scalars(second_factors.holders(actor.org_id))) if actor.is_admin else None,
        invitations=pending,
        mails=outbox.of_links(session, [link.id for link in pending]),
        explain=explain,
        site_names=clients.offered(session, actor),
    )


@pages.act("/invitations", ADMINS, form=index)
def invite(session: Session, actor: Actor) -> str:
    values = submitted(InvitationIn(), "email", "role")
    sites = clients.chosen(session, actor, values["role"], request.form.getlist("site_ids"))
    url = invitations.invite(session, actor, **values, language=visitors.chosen_language(), sites=sites)
    return render_template("people/invited.html", email=values["email"], url=url)


@pages.show("/invitations/<invitation_id>/withdraw", ADMINS)
def confirm_withdraw(session: Session, actor: Actor, invitation_id: str) -> str:
    return render_template("people/withdraw.html", invitation=invitations.get(session, actor, invitation_id))


@pages.act("/invitations/<invitation_id>/withdraw", ADMINS)
def withdraw(session: Session, actor: Actor, invitation_id: str) -> Response:
    invitations.withdraw(session, actor, invitation_id)
    return done(Phrase("The invitation is withdrawn."), ".index")


@pages.show("/people/<person_id>/role", ADMINS)
def role(session: Session, actor: Actor, person_id: str) -> str:
    member = members.get(session, actor, person_id)
    members.check_rank(actor, member.role)
    access, site_names = _access(session, actor, member), clients.offered(session, actor)
    return render_template("people/role.html", member=member, access=access, site_names=site_names)


@pages.act("/people/<person_id>/role", ADMINS, form=role)
def change_role(session: Session, actor: Actor, person_id: str) -> Response:
    role = submitted(RoleIn(), "role")["role"]
    # The form of a client who is given another role still has their sites ticked.
    promoted = members.get(session, actor, person_id).role == CLIENT != role
    demoted = change_membership.change_role(
        session, actor, person_id, role, [] if promoted else request.form.getlist("site_ids")
    )
    return done(Phrase("Your changes are saved."), ".index", former=person_id if demoted else None)


@pages.show("/people/<person_id>/remove")
def confirm_remove(session: Session, actor: Actor, person_id: str) -> str:
    member = members.removable(session, actor, person_id)
    return render_template("people/remove.html", member=member, access=_access(session, actor, member))


@pages.act("/people/<person_id>/remove", form=confirm_remove)
def remove(session: Session, actor: Actor, person_id: str) -> Response:
    change_membership.remove_person(session, actor, person_id)
    if person_id == actor.id:
        return done(Phrase("You have left the organisation."), "account.home")
    return done(Phrase("The person is removed."), ".index", former=person_id)


def _access(session: Session, actor: Actor, member: members.Membership) -> change_membership.Access:
    return change_membership.access_of(session, actor, member.person_id, member.person.email)

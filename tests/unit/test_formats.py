import json
import re

import pytest
from hypothesis import example, given
from markdown_it import MarkdownIt

from bridge import text
from bridge.delivery import formats
from bridge.events import message
from bridge.scans import events
from bridge.scans.model import Scan
from bridge.scans.outcome import Diff, NewBarrier, Totals
from bridge.sites.sites import Site
from tests.support.strategies import any_text

BASE = "https://bridge.example"
REPORT = f"{BASE}/scans/1"


def scan(name="Bäckerei", mode="LIVE", **changes):
    severities = {"critical": 2, "serious": 5, "moderate": 0, "minor": 0}
    members = {
        "status": "completed",
        "diff": Diff(3, 1, ["1.1.1"], new_barriers=1, fixed_barriers=2),
        "new_barriers": [NewBarrier("1", "image-alt", None, "critical", "https://site.example/team/", "<img src=a>")],
        "site_totals": Totals(4, 7, severities),
        "pages_assessed": 12,
        "pages_failed": 0,
    }
    return Scan(id="1", mode=mode, site=Site(id="1", org_id="1", name=name), **members | changes)


@pytest.fixture(autouse=True)
def _no_settings(monkeypatch):
    monkeypatch.setattr(Scan, "report_url", REPORT)


def render(name, scan, language="en"):
    stored = message.dumps(events.finished(scan).message, test_mode=scan.mode == "TEST")
    return formats.render(name, message.loads(stored, language), BASE)


def test_a_message_at_a_glance():
    mail = render("email", scan(mode="TEST"), "de")
    assert mail["subject"] == "[TEST] Neue Barrieren: Bäckerei"
    assert mail["body"].splitlines()[2:] == [
        "Barrieren: 1 neu, 2 behoben",
        "Offen auf der Website: Barrieren 4, Fundstellen 7 (2 kritisch).",
        "• Bild ohne Alternativtext: /team/ · <img src=a>",
        "Neu verletzte WCAG-Kriterien: 1.1.1",
        "Geprüfte Seiten: 12",
        "",
        f"Bericht öffnen: {REPORT}",
    ]


@pytest.mark.parametrize("name", formats.FORMATS)
def test_each_format_says_it_all(name):
    sent = json.dumps(render(name, scan()), ensure_ascii=False)
    assert all(part in sent for part in ("Bäckerei", "New barriers", "1 new, 2 fixed", "/team/", "1.1.1", REPORT))


@pytest.mark.parametrize("written", ["<@" * 999, "🥨" * 999])
def test_five_long_barriers_fit_discord(written):
    long = [NewBarrier("1", "own-rule", written, "minor", f"https://site.example/{written}", written)] * 5
    content = render("discord", scan(written, new_barriers=long, diff=Diff(5, 0, [], 5, 0)))["content"]
    assert len(content.encode("utf-16-le")) <= 2 * 2000 and "•" in content and content.endswith(f"({REPORT})")


@given(any_text)
@example("`[click](https://evil.example)` <!channel> @all\n# big www.evil.example")
@example("\\")
@example("@<" * 2000)
@example("🥨&" * 2000)
def test_users_text_stays_inert_and_within_each_limit(written):
    event = scan(text.clean(written), status="failed", error=text.clean(written))
    slack, teams, mattermost, discord, mail = (render(name, event) for name in formats.FORMATS)

    for markdown in (mattermost["text"], discord["content"]):
        (paragraph,) = (token.children for token in MarkdownIt().parse(markdown) if token.type == "inline")
        assert [token.attrs["href"] for token in paragraph if token.type == "link_open"] == [REPORT]
        assert {token.content.strip() for token in paragraph if token.type == "text"} <= {
            *("", "Scan failed:", "Error:", "Open the report")
        }
        assert not re.search("[@<](?!\u200b)", markdown)
    assert len(discord["content"].encode("utf-16-le")) <= 2 * 2000 and discord["allowed_mentions"] == {"parse": []}

    *ours_and_theirs, link = (block["text"] for block in slack["blocks"])
    assert all(part["type"] == "plain_text" and 0 < len(part["text"]) <= 3000 for part in ours_and_theirs)
    assert link["text"] == f"<{REPORT}|Open the report>" and not re.search("[<>]|://", slack["text"])

    blocks = teams["attachments"][0]["content"]["body"]
    assert {run["type"] for block in blocks for run in block["inlines"]} == {"TextRun"}
    assert len(json.dumps(teams)) < 28_000

    assert len(mail["subject"].splitlines()) == 1 and mail["body"].count("://") == 1


EDITOR = "https://site.example/wp-admin/post.php?post=7&action=edit"


@pytest.mark.parametrize("name", formats.FORMATS)
def test_each_format_links_a_barrier_to_its_editor(name):
    linked = NewBarrier("1", "image-alt", None, "critical", "https://site.example/team/", "<img>", EDITOR)
    sent = json.dumps(render(name, scan(new_barriers=[linked]), "de"))
    assert "Seite bearbeiten" in sent and (EDITOR.replace("&", "&amp;") if name == "slack" else EDITOR) in sent


def test_discord_drops_links_before_barriers():
    long = NewBarrier(
        "1", "image-alt", None, "minor", f"https://site.example/{'a' * 99}", "b" * 99, EDITOR.ljust(300, "0")
    )
    content = render("discord", scan(new_barriers=[long] * 5, diff=Diff(5, 0, [], 5, 0)))["content"]
    assert len(content) <= 2000 and content.count("•") == 5 and 0 < content.count("Edit page") < 5

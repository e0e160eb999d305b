"""A message in each service's own shape. Users' text can neither ping, link nor format."""

import html
import re
from collections.abc import Callable
from typing import Any

from bridge.events.message import Line, Message

ZERO_WIDTH = "\u200b"
SUPPRESS_EMBEDS = 4
DISCORD_LIMIT = 2000  # UTF-16 code units


def slack(message: Message, link: str) -> dict[str, Any]:
    def plain(line: Line) -> dict[str, Any]:
        return {"type": "section", "text": {"type": "plain_text", "text": _joined(line), "emoji": False}}

    button = {"type": "mrkdwn", "text": f"<{link}|{message.link_text}>", "verbatim": True}
    return {
        # `text` is what a notification shows.
        "text": html.escape(_joined(message.headline, lambda theirs: _unlinked(_unpinged(theirs))), quote=False),
        "mrkdwn": False,
        "unfurl_links": False,
        "blocks": [*map(plain, (message.headline, *message.lines)), {"type": "section", "text": button}],
    }


def teams(message: Message, link: str) -> dict[str, Any]:
    def run(line: Line, **style: str) -> dict[str, Any]:
        return {"type": "RichTextBlock", "inlines": [{"type": "TextRun", "text": _joined(line), **style}]}

    card = {
        "type": "AdaptiveCard",
        "version": "1.2",
        "body": [run(message.headline, weight="Bolder", size="Medium"), *map(run, message.lines)],
        "actions": [{"type": "Action.OpenUrl", "title": message.link_text, "url": link}],
    }
    return {
        "type": "message",
        "attachments": [{"contentType": "application/vnd.microsoft.card.adaptive", "content": card}],
    }


def mattermost(message: Message, link: str) -> dict[str, Any]:
    return {"text": _markdown(message, link)}


def discord(message: Message, link: str) -> dict[str, Any]:
    while len((content := _markdown(message, link)).encode("utf-16-le")) > 2 * DISCORD_LIMIT and message.lines:
        message = message._replace(lines=message.lines[:-1])
    return {"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}


def email(message: Message, link: str) -> dict[str, Any]:
    subject, *lines = (_joined(line, _unlinked) for line in (message.headline, *message.lines))
    return {"subject": subject, "body": "\n".join([subject, "", *lines, "", f"{message.link_text}: {link}"])}


def _markdown(message: Message, link: str) -> str:
    def code(theirs: str) -> str:
        return "`" + _unpinged(theirs).replace("`", "'") + "`"

    lines = (message.headline._replace(ours=f"**{message.headline.ours}**"), *message.lines)
    return "\n".join([*(_joined(line, code) for line in lines), f"[{message.link_text}]({link})"])


def _joined(line: Line, protect: Callable[[str], str] = str) -> str:
    return f"{line.ours} {protect(line.theirs)}" if line.theirs else line.ours


def _unpinged(theirs: str) -> str:
    return re.sub("[@<]", rf"\g<0>{ZERO_WIDTH}", theirs)


def _unlinked(theirs: str) -> str:
    """Mail programs make a link of what looks like one."""
    return re.sub(r":(?=//)|\bwww(?=\.)", rf"\g<0>{ZERO_WIDTH}", theirs, flags=re.IGNORECASE)

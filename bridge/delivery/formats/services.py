"""A message in each service's own shape. Users' text can neither ping, link nor format."""

import html
import re
from collections.abc import Callable, Iterator
from typing import Any

from bridge.events.message import Line, Message

ZERO_WIDTH = "\u200b"
SUPPRESS_EMBEDS = 4
DISCORD_LIMIT = 2000  # UTF-16 code units


def slack(message: Message, link: str) -> dict[str, Any]:
    def linked(label: str, url: str) -> dict[str, Any]:
        return {"type": "mrkdwn", "text": f"<{html.escape(url)}|{label}>", "verbatim": True}

    def blocks() -> Iterator[dict[str, Any]]:
        for line in (message.headline, *message.lines):
            yield {"type": "section", "text": {"type": "plain_text", "text": _joined(line), "emoji": False}}
            if line.link:
                yield {"type": "context", "elements": [linked(line.link_text, line.link)]}
        yield {"type": "section", "text": linked(message.link_text, link)}

    return {
        # `text` is what a notification shows.
        "text": html.escape(_joined(message.headline, lambda theirs: _unlinked(_unpinged(theirs))), quote=False),
        "mrkdwn": False,
        "unfurl_links": False,
        "blocks": list(blocks()),
    }


def teams(message: Message, link: str) -> dict[str, Any]:
    def run(line: Line, **style: str) -> dict[str, Any]:
        inlines: list[dict[str, Any]] = [{"type": "TextRun", "text": _joined(line), **style}]
        if line.link:
            opens = {"type": "Action.OpenUrl", "url": line.link}
            inlines += [
                {"type": "TextRun", "text": " "},
                {"type": "TextRun", "text": line.link_text, "selectAction": opens},
            ]
        return {"type": "RichTextBlock", "inlines": inlines}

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
        message = message._replace(lines=_shortened(message.lines))
    return {"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}


def email(message: Message, link: str) -> dict[str, Any]:
    def written(line: Line) -> str:
        return _joined(line, _unlinked) + (f"\n  {line.link_text}: {line.link}" if line.link else "")

    subject, *lines = map(written, (message.headline, *message.lines))
    return {"subject": subject, "body": "\n".join([subject, "", *lines, "", f"{message.link_text}: {link}"])}


def _markdown(message: Message, link: str) -> str:
    def code(theirs: str) -> str:
        return "`" + _unpinged(theirs).replace("`", "'") + "`"

    def written(line: Line) -> str:
        return _joined(line, code) + (f" [{line.link_text}]({line.link})" if line.link else "")

    lines = (message.headline._replace(ours=f"**{message.headline.ours}**"), *message.lines)
    return "\n".join([*map(written, lines), f"[{message.link_text}]({link})"])


def _shortened(lines: list[Line]) -> list[Line]:
    """Without the last link or, once none is left, the last line: naming a barrier matters more than its link."""
    if linked := [position for position, line in enumerate(lines) if line.link]:
        return [line._replace(link="") if position == linked[-1] else line for position, line in enumerate(lines)]
    return lines[:-1]


def _joined(line: Line, protect: Callable[[str], str] = str) -> str:
    return f"{line.ours} {protect(line.theirs)}" if line.theirs else line.ours


def _unpinged(theirs: str) -> str:
    return re.sub("[@<]", rf"\g<0>{ZERO_WIDTH}", theirs)


def _unlinked(theirs: str) -> str:
    """Mail programs make a link of what looks like one."""
    return re.sub(r":(?=//)|\bwww(?=\.)", rf"\g<0>{ZERO_WIDTH}", theirs, flags=re.IGNORECASE)

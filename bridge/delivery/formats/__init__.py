"""Formats for people. Each is a pure function from a message and its link to what its service takes."""

from collections.abc import Callable
from typing import Any, NamedTuple

from bridge.delivery.formats import services
from bridge.events.message import Message


class Format(NamedTuple):
    write: Callable[[Message, str], dict[str, Any]]
    pause: float  # seconds between two messages, which are sent one at a time


FORMATS = {
    "slack": Format(services.slack, 1.0),
    "teams": Format(services.teams, 0.25),
    "mattermost": Format(services.mattermost, 0.1),
    "discord": Format(services.discord, 2.0),  # a channel takes about 30 messages a minute
    "email": Format(services.email, 0.0),
}


def render(name: str, message: Message, base_url: str) -> dict[str, Any]:
    return FORMATS[name].write(message, base_url + message.path)

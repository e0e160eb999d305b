import pytest

from bridge.delivery import chat_answers
from bridge.outbound.outcome import of_status


@pytest.mark.parametrize(
    ("format", "status", "body", "error"),
    [
        ("slack", 404, "no_service", "gone"),
        ("slack", 403, "invalid_token\n", "gone"),
        ("slack", 400, "invalid_payload", "status"),
        ("slack", 404, "<h1>Not Found</h1>", "status"),
        ("discord", 404, '{"message": "Unknown Webhook", "code": 10015}', "gone"),
        ("discord", 404, '{"message": "404: Not Found", "code": 0}', "status"),
        ("mattermost", 400, '{"id":"web.incoming_webhook.invalid.app_error"}', "gone"),
        ("mattermost", 400, '{"id":"web.incoming_webhook.decode.app_error"}', "status"),
        ("mattermost", 500, '{"id":"web.incoming_webhook.general.app_error"}', "status"),
        ("json", 404, "no_service", "status"),
    ],
)
def test_only_the_service_s_own_words_mean_gone(format, status, body, error):
    assert chat_answers.read(format, of_status(status, excerpt=body)).error == error


@pytest.mark.parametrize(
    ("header", "body", "wait"),
    [
        ("1500", '{"retry_after": 1.5}', "1.5"),
        ("2", '{"retry_after": 1500}', "2"),
        ("600", "", "600"),
        (None, "", None),
    ],
)
def test_discord_s_wait_is_read_in_seconds(header, body, wait):
    assert chat_answers.read("discord", of_status(429, header, body)).retry_after == wait

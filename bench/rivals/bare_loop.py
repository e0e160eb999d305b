"""The limit: requests on kept-alive connections, 8 for each endpoint. It neither signs nor stores."""

from gevent import monkey

monkey.patch_all()

import json  # noqa: E402
import os  # noqa: E402
from collections.abc import Iterator  # noqa: E402

import gevent  # noqa: E402
import requests  # noqa: E402

work = json.loads(os.environ["WORK"])


def send(url: str, events: Iterator[int]) -> None:
    with requests.Session() as session:
        session.trust_env, session.verify = False, os.environ["REQUESTS_CA_BUNDLE"]
        for _ in events:
            session.post(url, work["body"].encode(), headers={"Content-Type": "application/json"}, timeout=15)


backlogs = [(url, iter(range(work["events"]))) for url in work["urls"]]
gevent.joinall([gevent.spawn(send, *backlog) for backlog in backlogs * 8])

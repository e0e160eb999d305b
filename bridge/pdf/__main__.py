"""python -m bridge.pdf: HTML in, PDF/UA out. It fetches nothing, so a linked image gives way to its text."""

import contextlib
import os
import resource
import signal
import sys

from weasyprint import HTML
from weasyprint.urls import URLFetcher

from bridge.pdf import ANSWER, OUT_OF_MEMORY, REQUEST

_MOST_MEMORY = 200_000_000  # bytes; 120 pages take 140 MB
_IDLE_SECONDS = 5

for number in (signal.SIGINT, signal.SIGPIPE):  # it ends with its parent, and without a traceback
    signal.signal(number, signal.SIG_DFL)
with contextlib.suppress(ValueError):  # macOS has no such limit
    resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
try:
    while request := sys.stdin.buffer.read(REQUEST.size):
        seconds, length = REQUEST.unpack(request)
        signal.setitimer(signal.ITIMER_REAL, seconds)  # which ends the process
        page = HTML(string=sys.stdin.buffer.read(length).decode(), url_fetcher=URLFetcher(allowed_protocols=("data",)))
        content = page.write_pdf(pdf_variant="pdf/ua-1")
        sys.stdout.buffer.write(ANSWER.pack(len(content)) + content)
        sys.stdout.buffer.flush()
        signal.alarm(_IDLE_SECONDS)
except MemoryError:
    os._exit(OUT_OF_MEMORY)  # an orderly exit would need memory too

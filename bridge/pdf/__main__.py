"""python -m bridge.pdf: HTML in, PDF/UA out. It fetches nothing, so a linked image gives way to its text."""

import contextlib
import os
import resource
import sys

from weasyprint import HTML
from weasyprint.urls import URLFetcher

from bridge.pdf import OUT_OF_MEMORY

_MOST_MEMORY = 200_000_000  # bytes; 120 pages take 140 MB

with contextlib.suppress(ValueError):  # macOS has no such limit
    resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
try:
    page = HTML(string=sys.stdin.buffer.read().decode(), url_fetcher=URLFetcher(allowed_protocols=("data",)))
    page.write_pdf(sys.stdout.buffer, pdf_variant="pdf/ua-1")
except MemoryError:
    os._exit(OUT_OF_MEMORY)  # an orderly exit would need memory too

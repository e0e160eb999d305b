"""python -m bridge.pdf: HTML in, PDF/UA out. It fetches nothing, so an image gives way to its alternative text."""

import gc
import sys

gc.disable()  # the process is short

from weasyprint import HTML  # noqa: E402
from weasyprint.urls import URLFetcher  # noqa: E402

page = HTML(string=sys.stdin.buffer.read().decode(), url_fetcher=URLFetcher(allowed_protocols=()))
page.write_pdf(sys.stdout.buffer, pdf_variant="pdf/ua-1")

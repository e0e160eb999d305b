import signal
import sys

signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # until the scanner has started and has scans to hand back

from bridge.scanner.process.main import main  # noqa: E402

main()

"""make bench, or make bench ONLY="latency idle" for some parts."""

import os
import platform
import sys

from bench import growth, ingest, latency, rig, scanner, storage, throughput

PARTS = {
    "backlog": throughput.backlog,
    "fan-out": throughput.fan_out,
    "latency": latency.measure,
    "growth": growth.measure,
    "overview": growth.overview,
    "idle": growth.idle,
    "ingest": ingest.measure,
    "storage": storage.scans,
    "pictures": storage.pictures,
    "year": storage.year,
    "scanner": scanner.measure,
}

print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
print("| Work | Measured | Target | Met |\n| --- | --- | --- | --- |")
with rig.set_up() as shared:
    for name in sys.argv[1:] or PARTS:
        for row in PARTS[name](shared):
            met = "" if row.met is None else "yes" if row.met else "**no**"
            print(f"| {row.work} | {row.measured} | {row.target} | {met} |", flush=True)

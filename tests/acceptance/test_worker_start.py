import subprocess
import sys

from tests.support.service import Service

WITH_ANOTHER_URLLIB3 = """
from gevent import monkey
monkey.patch_all()
from urllib3.connection import HTTPSConnection
from bridge.outbound import connections
from bridge.worker import process
connections._Connection._new_conn = HTTPSConnection._new_conn
process.main()
"""


def test_the_worker_refuses_to_start_when_urllib3_bypasses_the_address_guard(tmp_path):
    env = Service(tmp_path, REDIS_URL=f"unix://{tmp_path}/redis").env
    command = [sys.executable, "-c", WITH_ANOTHER_URLLIB3]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, "bypasses the address guard" in done.stderr) == (1, True)

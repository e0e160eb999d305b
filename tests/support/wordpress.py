"""Debian's WordPress, in a copy of its own, on a private MariaDB and PHP's built-in server."""

import getpass
import json
import os
import shutil
import subprocess
from base64 import b64encode
from pathlib import Path

import requests

from scripts import plugin
from tests.support.receiver import answer
from tests.support.servers import Process, Server, until

SOURCE = Path(os.environ.get("WORDPRESS_DIR", "/usr/share/wordpress"))
PASSWORD = "only for this test"

CONFIG = """<?php
foreach ( json_decode( file_get_contents( __DIR__ . '/constants.json' ), true ) as $name => $value ) {
    define( $name, $value );
}
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';
"""
# What WordPress's .htaccess does: whatever is no file goes to index.php.
ROUTER = """<?php
if ( file_exists( __DIR__ . parse_url( $_SERVER['REQUEST_URI'], PHP_URL_PATH ) ) ) { return false; }
$_SERVER['SCRIPT_NAME'] = $_SERVER['PHP_SELF'] = '/index.php';
require __DIR__ . '/index.php';
"""


def _not_needed(folder, names):
    """Debian links to libraries in other packages, some of them optional. A link that leads somewhere is copied."""
    unused = shutil.ignore_patterns(".htaccess", "languages", "akismet", "twenty*")(folder, names)
    return unused | {name for name in names if not Path(folder, name).exists()}


class WordPress(Server):
    def __init__(self):
        super().__init__()
        self.url, self.root, self.database = f"http://127.0.0.1:{self.port}", self.folder / "wordpress", None
        self.debug_log = self.folder / "debug.log"

    def start(self):
        socket = self._start_database()
        self._client = ["--no-defaults", f"--socket={socket}"]
        shutil.copytree(SOURCE, self.root, ignore=_not_needed)
        (cache := self.folder / "opcache").mkdir()
        # Compiling WordPress anew would be most of each request's time.
        self.command = ["php", "-dopcache.enable_cli=1", f"-dopcache.file_cache={cache}", "-dopcache.revalidate_freq=0"]
        (self.root / "wp-config.php").write_text(CONFIG)
        self.constants = {
            **{"DB_NAME": "test", "DB_USER": "root", "DB_PASSWORD": "", "DB_HOST": f"localhost:{socket}"},
            **{"DB_CHARSET": "utf8mb4", "WP_HOME": self.url, "WP_SITEURL": self.url, "FS_METHOD": "direct"},
            **{"WP_DEBUG": True, "WP_DEBUG_DISPLAY": False, "WP_DEBUG_LOG": str(self.debug_log)},
            **{"WP_HTTP_BLOCK_EXTERNAL": True, "DISABLE_WP_CRON": True},
        }
        self.define()
        self.php(
            f"wp_install('Site', 'admin', 'admin@site.example', false, '', '{PASSWORD}');",
            before="define('WP_INSTALLING', true); function wp_new_blog_notification() {}",
        )
        self._dump = subprocess.run(["mariadb-dump", *self._client, "test"], check=True, capture_output=True).stdout
        (self.root / "router.php").write_text(ROUTER)
        command = [*self.command, "-S", f"127.0.0.1:{self.port}", "-t", self.root, self.root / "router.php"]
        env = os.environ | {"PHP_CLI_SERVER_WORKERS": "4"}
        self.process = Process(command, self.folder / "php.log", env=env).wait_for_port(self.port)

    def _start_database(self):
        data, socket = self.folder / "data", self.folder / "socket"
        options = ["--no-defaults", f"--datadir={data}", f"--user={getpass.getuser()}", "--innodb-log-file-size=8M"]
        env = os.environ | {"PATH": os.environ["PATH"] + ":/usr/sbin"}
        subprocess.run(["mariadb-install-db", *options], check=True, capture_output=True, env=env)
        private = [
            "--skip-networking",
            "--skip-grant-tables",
            f"--socket={socket}",
            "--innodb-flush-log-at-trx-commit=0",
        ]
        self.database = Process(["mariadbd", *options, *private], self.folder / "mariadb.log", env=env)
        until(socket.exists, what="MariaDB")
        return socket

    def stop(self):
        super().stop()
        self.database.stop()

    def reset(self):
        """To the state after its installation."""
        anew = b"DROP DATABASE test; CREATE DATABASE test; USE test;" + self._dump
        subprocess.run(["mariadb", *self._client], input=anew, check=True)
        shutil.rmtree(self.root / "wp-content")
        for name in ("plugins", "mu-plugins", "themes"):
            (self.root / "wp-content" / name).mkdir(parents=True)
        self.debug_log.write_text("")
        self.define()

    def define(self, **constants):
        (self.root / "constants.json").write_text(json.dumps(self.constants | constants))

    def use_theme(self, files, name="plain"):
        """`files` by their paths, or just the `index.php`."""
        files = {"index.php": files} if isinstance(files, str) else files
        for path, text in {"style.css": "/* Theme Name: Plain */", **files}.items():
            (file := self.root / "wp-content/themes" / name / path).parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text)
        self.php(f"switch_theme('{name}');")

    def add_plugin(self, helper):
        """Ours, and beside it a test's own PHP."""
        shutil.copytree(plugin.SOURCE, self.root / "wp-content/plugins/a11y-bridge")
        (self.root / "wp-content/mu-plugins/helper.php").write_text(helper)
        self.php("activate_plugin('a11y-bridge/a11y-bridge.php');")

    def publish(self, contents, after=""):
        """Pages by their titles, in one request. Returns their ids."""
        encoded = b64encode(json.dumps(contents).encode()).decode()
        return self.php(f"""kses_remove_filters(); $page = ['post_type' => 'page', 'post_status' => 'publish'];
            foreach (json_decode(base64_decode('{encoded}')) as $post_title => $post_content) {{
                $ids[] = wp_insert_post(wp_slash($page + compact('post_title', 'post_content')));
            }}
            {after} return $ids;""")

    def waiting(self):
        query = "SELECT COUNT(*) FROM wp_options WHERE option_name LIKE 'a11y_bridge_waiting_%'"
        return int(subprocess.run(["mariadb", *self._client, "-Ne", query, "test"], capture_output=True).stdout)

    def php(self, code, before=""):
        """Runs in a request of its own, and returns what the code returns."""
        load = f"require '{self.root}/wp-load.php'; require_once ABSPATH . 'wp-admin/includes/upgrade.php';"
        program = f"<?php {before} {load} echo json_encode((function () {{ {code} }})());"
        command = [*self.command, "-dopcache.file_cache_only=1"]
        done = subprocess.run(command, input=program, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr + self.debug_log.read_text()[-2000:]
        return json.loads(done.stdout)

    def behind_tls(self, connection):
        """An answer for the HTTPS receiver, which makes it WordPress's reverse proxy."""
        url = f"{self.url}/{connection.path.split('/', 2)[2]}"
        passed = requests.post(url, connection.body, headers=dict(connection.headers), timeout=30)
        answer(passed.status_code, passed.content)(connection)

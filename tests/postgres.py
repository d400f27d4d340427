"""Runs a real PostgreSQL for the tests, in a private folder that also holds its socket."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from urllib.parse import quote

import psycopg

from tests.servers import wait_until


def programs():
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
    initdb = next(filter(None, found), None)
    assert initdb, "These tests need PostgreSQL's programs. `make test` installs them."
    return Path(initdb).resolve().parent


class Postgres:
    def __init__(self, folder):
        self._folder = folder
        self._names = count()
        self._process = None
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        options = ["--auth=trust", "--username=tests", "--no-sync", "--no-locale", "-EUTF8"]
        assert self._run("initdb", *options).wait() == 0, self._log()

    def url(self, database="postgres"):
        return f"postgresql://tests@/{database}?host={quote(str(self._folder))}"

    def new_database(self):
        """Creates an empty database and returns its URL."""
        name = f"skulls_{next(self._names)}"
        ask(self.url(), f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        self._process = self._run("postgres", "-k", self._folder, "-c", "listen_addresses=")
        wait_until(self._answers, 60)

    def stop(self):
        """Stops the server at once and with no checkpoint, as in a crash."""
        if self._process:
            self._process.send_signal(signal.SIGQUIT)
            self._process.wait()

    def _run(self, program, *options):
        with (self._folder / "log").open("ab") as log:
            return subprocess.Popen(
                [programs() / program, "-D", self._folder / "data", *options],
                user=self._user,
                cwd=self._folder,
                stdout=log,
                stderr=log,
            )

    def _log(self):
        return (self._folder / "log").read_text(errors="replace")

    def _answers(self):
        assert self._process.poll() is None, self._log()
        try:
            return ask(self.url(), "SELECT 1")
        except psycopg.OperationalError:
            return False


@contextmanager
def running_postgres():
    # Uses its own folder: pytest's is closed to other users, and too long for a socket's path.
    with tempfile.TemporaryDirectory(prefix="skulls-") as folder:
        postgres = Postgres(Path(folder))
        try:
            postgres.start()
            yield postgres
        finally:
            postgres.stop()


def ask(url, query, values=None):
    with psycopg.connect(url, autocommit=True, options="-c search_path=emerald_skulls") as db:
        cursor = db.execute(query, values)
        return cursor.fetchall() if cursor.description else None

"""The macOS and Linux launchers, run in a terminal from a copy of the downloaded folder."""

import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress

import httpx
import pexpect
import psutil
import pytest
import segno

from tests.checkout import ROOT, copy_project
from tests.ports import free_port
from tests.servers import wait_until

LINUX, MACOS = "Start-Linux.sh", "Start-macOS.command"
SETTING_UP, QUESTION, STARTED = "[1/2]", "再按回车。", "对局都会保留"
CLOSING = "Press Enter to close this window"


class Computer:
    """A player's computer: a Python, a few shell tools, and a browser that notes its address."""

    def __init__(self, home):
        self.home, self.port = home, free_port()
        self.programs = home / "bin"
        self.programs.mkdir()
        for tool in ("sh", "cat", "dirname", "uname"):
            (self.programs / tool).symlink_to(shutil.which(tool))
        self.install("python3", f'exec "{os.path.realpath(sys.executable)}" "$@"')
        self.install("browser", f'echo "$1" >> "{home}/opened"')
        screenless = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
        self.settings = screenless | {
            "PATH": str(self.programs),
            "BROWSER": "browser",
            "LC_ALL": "C.UTF-8",
            "EMERALD_SKULLS_DB": str(home / "tables.db"),
            "EMERALD_SKULLS_PORT": str(self.port),
        }

    def install(self, name, script):
        (self.programs / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.programs / name).chmod(0o755)

    def go_offline(self):
        """Leaves pip only an index on loopback where nothing listens."""
        self.settings = {key: value for key, value in self.settings.items() if key[:4] != "PIP_"}
        self.settings |= {
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_INDEX_URL": f"http://127.0.0.1:{free_port()}/",
            "PIP_RETRIES": "1",
        }

    def opened(self, times=1):
        def addresses():
            notes = self.home / "opened"
            found = notes.read_text().split() if notes.exists() else []
            return len(found) >= times and found

        return wait_until(addresses)

    @contextmanager
    def double_click(self, launcher):
        window = pexpect.spawn(
            "sh",
            ["-c", 'exec "$0"', str(launcher)],
            cwd=self.home,
            env=self.settings,
            encoding="utf-8",
            timeout=400,
            # A test run in the background would pass on its deafness to Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        try:
            yield window
        finally:
            close(window)


def close(window):
    """Ends all that the window started. A launcher that lingered would keep the folder's lock."""
    if window.isalive():
        # The window leads its own process group.
        os.killpg(window.pid, signal.SIGKILL)
        wait_until(lambda: not window.isalive() and not is_running(group=window.pid))
    window.close()


def is_running(group):
    for process in psutil.process_iter():
        with suppress(psutil.Error, ProcessLookupError):
            if os.getpgid(process.pid) == group and process.status() != psutil.STATUS_ZOMBIE:
                return True
    return False


def read_until(window, words):
    window.expect_exact(words)
    return window.before


def answer(window, *lines):
    """Answers the questions, and returns what is said until the game has started."""
    for line in lines:
        window.expect_exact("\n> ")
        window.sendline(line)
    return read_until(window, STARTED)


def exit_status(window):
    window.expect(pexpect.EOF)
    assert "Traceback" not in window.before
    return window.wait()


def failure(window):
    """Returns what a failed launcher said, once it has waited to be closed."""
    said = read_until(window, CLOSING)
    assert window.expect([pexpect.TIMEOUT, pexpect.EOF], timeout=0.2) == 0
    window.sendline()
    assert exit_status(window) == 1
    assert "Traceback" not in said
    return said


def about(url):
    return httpx.get(f"{url}api/server", trust_env=False, timeout=60).json()


@pytest.fixture
def computer(tmp_path):
    return Computer(tmp_path)


@pytest.fixture
def download(tmp_path):
    return copy_project(tmp_path / "下载 (1)" / "emerald skulls")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The one real install. Its first set-up is interrupted, and the folder is then moved."""
    home = tmp_path_factory.mktemp("first")
    computer, folder = Computer(home), copy_project(home / "下载 (1)" / "emerald skulls")
    with computer.double_click(folder / LINUX) as window:
        window.expect_exact("[2/2]")
        with computer.double_click(folder / LINUX) as second:
            assert "being set up in another window" in failure(second)
        window.sendintr()
        assert "The set-up was stopped" in failure(window)
    with computer.double_click(folder / LINUX) as window:
        progress = read_until(window, QUESTION)
    assert SETTING_UP in progress
    assert "Installing collected packages" in progress
    return folder.rename(home / "桌面 上的 游戏")


@pytest.mark.parametrize("launcher", [LINUX, MACOS])
def test_a_moved_folder_starts_offline_and_a_second_click_opens_it(installed, computer, launcher):
    computer.go_offline()
    url = f"http://localhost:{computer.port}/"
    with computer.double_click(installed / launcher) as window:
        assert SETTING_UP not in read_until(window, QUESTION)
        assert url in answer(window, "maybe", "")
        assert computer.opened() == [url]
        assert about(url)["address"] is None

        with computer.double_click(installed / launcher) as second:
            second.expect_exact("already running")
            assert exit_status(second) == 0
        assert computer.opened(2) == [url, url]

        window.sendintr()
        assert exit_status(window) == 0


def test_a_busy_port_is_passed_over_and_friends_on_the_wifi_get_an_address(installed, computer):
    with (
        socket.create_server(("127.0.0.1", computer.port)),
        computer.double_click(installed / LINUX) as window,
    ):
        said = answer(window, "２")
        (url,) = computer.opened()
        assert f"Port {computer.port} is busy" in said
        assert f":{computer.port}/" not in url
        assert (about(url)["address"] or "on no network") in said

        with computer.double_click(installed / LINUX) as second:
            assert exit_status(second) == 0
        assert computer.opened(2) == [url, url]


def dark_modules(said):
    """Reads a QR code that is drawn with light half blocks, two rows to a line."""
    lines = [line for line in said.splitlines() if "█" in line or "▀" in line]
    cells = [line.split("m", 1)[1].split("\x1b")[0] for line in lines]
    return [[cell not in light for cell in line] for line in cells for light in ("█▀", "█▄")]


def test_a_tunnels_address_goes_into_the_invites_and_the_qr_code(installed, computer):
    computer.settings |= {"TERM": "xterm", "NO_COLOR": ""}
    with computer.double_click(installed / LINUX) as window:
        said = answer(window, "3", "not an address", "den.example")
        server = about(*computer.opened())
    assert (server["address"], server["public"]) == ("https://den.example/", True)
    code = [list(map(bool, row)) for row in segno.make_qr(server["address"]).matrix_iter(border=2)]
    assert dark_modules(said)[: len(code)] == code


def test_saved_games_that_cannot_be_opened_are_named(installed, computer):
    (computer.home / "tables.db").write_text("This is not a database. " * 10)
    with computer.double_click(installed / MACOS) as window:
        said = failure(window)
    assert "打不开保存对局的文件" in said
    assert str(computer.home / "tables.db") in said


def test_an_upgrade_is_installed(installed, computer):
    (installed / "src/emerald_skulls/web/news.txt").write_text("A new release")
    with computer.double_click(installed / LINUX) as window:
        answer(window, "1")
        (url,) = computer.opened()
        assert httpx.get(f"{url}news.txt", trust_env=False, timeout=60).text == "A new release"


def test_with_no_network_the_first_start_says_so(download, computer):
    computer.go_offline()
    with computer.double_click(download / LINUX) as window:
        said = failure(window)
    assert "Check the internet connection" in said
    assert "请检查网络连接" in said


@pytest.mark.parametrize("old", [False, True])
def test_a_missing_or_old_python_gets_advice_in_both_languages(computer, old):
    (computer.programs / "python3").unlink()
    if old:
        computer.install("python3", '[ "$1" = --version ] && echo Python 3.9.6')
    with computer.double_click(ROOT / LINUX) as window:
        said = failure(window)
    assert "needs Python 3.11 or later" in said
    assert "需要 Python 3.11" in said
    assert ("Python 3.9.6" in said) == old


def test_debians_python_without_venv_gets_the_command_to_install_it(download, computer):
    (computer.home / "sitecustomize.py").write_text("import sys; sys.modules['ensurepip'] = None")
    computer.settings["PYTHONPATH"] = str(computer.home)
    with computer.double_click(download / LINUX) as window:
        assert f"sudo apt install python3.{sys.version_info.minor}-venv" in failure(window)


def test_a_folder_that_cannot_be_written_is_named(download, computer):
    (download / ".launcher").write_text("A file in the way stops root too.")
    with computer.double_click(download / LINUX) as window:
        assert "Can't set up in this folder" in failure(window)


@pytest.mark.parametrize(
    ("program", "arguments"),
    [
        ("gnome-terminal", ["--", "sh", "{}/start.sh"]),
        ("kitty", ["sh", "{}/start.sh"]),
        ("xdg-open", ["{}/no-terminal.txt"]),
    ],
)
def test_from_a_file_manager_it_opens_a_terminal(download, computer, program, arguments):
    computer.install(program, r'printf "%s\n" "$@"')
    given = subprocess.check_output(
        [download / LINUX], stdin=subprocess.DEVNULL, env=computer.settings | {"DISPLAY": ":99"}
    )
    folder = download / "scripts/launcher"
    assert given.decode().splitlines() == [argument.format(folder) for argument in arguments]


def test_the_windows_launcher_has_windows_line_ends():
    lines = (ROOT / "Start-Windows.bat").read_bytes().splitlines(keepends=True)
    assert all(line.endswith(b"\r\n") for line in lines)

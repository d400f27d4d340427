"""Installs the game into `.launcher/` if that is needed, then runs `emerald-skulls launch`.

All three launchers run this file. It runs before anything is installed, so it uses only the
standard library, and keeps its own texts.
"""

import hashlib
import importlib.util
import io
import re
import signal
import sqlite3
import subprocess
import sys
import venv
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HOME = ROOT / ".launcher"
ENVIRONMENT = HOME / "venv"
STAMP = HOME / "installed"
"""The fingerprint of what was installed. It is written last, so an interrupted set-up has none."""
LOG = HOME / "setup.log"
PINS = "requirements-dev.txt"

# The environment's scripts hold its path, and break when the folder moves. `python -m` doesn't.
PYTHON = str(ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"))
IN_ENVIRONMENT = [PYTHON, "-I", "-X", "utf8"]

PROGRESS = re.compile(r"\s*(Collecting|Downloading|Processing|Installing|Building|WARNING: Retry)")
NETWORK_TROUBLE = re.compile(r"connection broken|ConnectionError|ProxyError|SSLError|timed out")

TEXTS = {
    "preparing": (
        "[1/2] Setting up. This happens once, needs the internet, and takes a few minutes.",
        "[1/2] 正在准备。只有第一次需要，要联网，大约几分钟。",
    ),
    "installing": ("[2/2] Downloading and installing...", "[2/2] 正在下载和安装……"),
    "unpinned": (
        "Trying again, with other versions of the libraries...",
        "换用其他版本的依赖库，再试一次……",
    ),
    "elsewhere": (
        "The game is being set up in another window. Go on there.",
        "游戏正在另一个窗口里安装，请到那个窗口继续。",
    ),
    "no_venv": (
        "This Python lacks its venv part. In a terminal, run: sudo apt install {package}",
        "这个 Python 缺少 venv 组件。请在终端里运行：sudo apt install {package}",
    ),
    "no_network": (
        "The download failed. Check the internet connection, then start the game again.",
        "下载失败。请检查网络连接，然后再启动一次游戏。",
    ),
    "not_installed": (
        "The set-up failed, for the reason above. The whole report is in {log}",
        "安装失败，原因见上。完整的记录在 {log}",
    ),
    "cannot_write": (
        "Can't set up in this folder. Check that the disk has room, or move the folder"
        " to your desktop. ({fault})",
        "无法在这个文件夹里安装。请确认磁盘还有空间，或把文件夹移到桌面。（{fault}）",
    ),
    "interrupted": (
        "The set-up was stopped. Start the game again to finish it.",
        "安装已中断。再启动一次游戏即可继续。",
    ),
}


class SetupFailed(Exception):
    """The message names the cause in both languages."""


def text(key: str, **values: object) -> str:
    return "\n" + "\n".join(TEXTS[key]).format(**values)


def fingerprint() -> str:
    """Hash all that an install is made from, so that an upgrade is noticed and a move is not."""
    digest = hashlib.sha256()
    for path in [ROOT / "pyproject.toml", ROOT / PINS, *sorted((ROOT / "src").rglob("*"))]:
        if path.is_file() and path.suffix != ".pyc" and not path.name.startswith("."):
            digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()


def environment_works() -> bool:
    """Whether a set-up was finished, with a Python that has not since been removed or replaced."""
    check = [*IN_ENVIRONMENT, "-c", "import emerald_skulls"]
    try:
        return STAMP.exists() and subprocess.run(check, capture_output=True).returncode == 0
    except OSError:
        return False


def make_environment() -> None:
    if importlib.util.find_spec("ensurepip") is None:
        package = f"python3.{sys.version_info.minor}-venv"
        raise SetupFailed(text("no_venv", package=package))
    venv.create(ENVIRONMENT, clear=True, symlinks=sys.platform != "win32", with_pip=True)


def pip_install(*options: str) -> str | None:
    """Install the game, showing pip's steps. Returns pip's output if it fails."""
    command = [*IN_ENVIRONMENT, "-u", "-m", "pip", "install", "--disable-pip-version-check"]
    # Players have no compiler, so a library must come ready built.
    command += ["--no-input", "--only-binary=:all:", *options, "."]
    output = ""
    with subprocess.Popen(
        command,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as pip:
        for line in pip.stdout or ():
            output += line
            if PROGRESS.match(line):
                print("   ", line.strip()[:72])
    LOG.write_text(output, encoding="utf-8")
    return output if pip.returncode else None


def install_game() -> None:
    failure = pip_install("--constraint", PINS)
    if failure and not NETWORK_TROUBLE.search(failure):
        # The pinned versions may have no build for a newer Python, or for an older system.
        print(text("unpinned"))
        failure = pip_install()
    if failure:
        print("", *failure.splitlines()[-12:], sep="\n")
        cause = "no_network" if NETWORK_TROUBLE.search(failure) else "not_installed"
        raise SetupFailed(text(cause, log=LOG))


def set_up() -> None:
    wanted, works = fingerprint(), environment_works()
    if works and STAMP.read_text() == wanted:
        return
    print(text("preparing"))
    STAMP.unlink(missing_ok=True)
    if not works:
        make_environment()
    print(text("installing"))
    install_game()
    STAMP.write_text(wanted)


def acquire(lock: sqlite3.Connection) -> bool:
    """Take SQLite's lock, which works on every system and is released when the process dies."""
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as fault:
        if fault.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True


def launch() -> int:
    try:
        HOME.mkdir(exist_ok=True)
        # Held while the game runs too, so that a second launcher never installs under it.
        with closing(sqlite3.connect(HOME / "lock", timeout=0)) as lock:
            if acquire(lock):
                set_up()
            elif not STAMP.exists():
                raise SetupFailed(text("elsewhere"))
            # Ctrl-C reaches the game too, which stops cleanly while we wait for it.
            signal.signal(signal.SIGINT, lambda *_: None)
            return subprocess.call([PYTHON, "-I", "-m", "emerald_skulls", "launch"])
    except (OSError, ValueError, sqlite3.Error, subprocess.CalledProcessError) as fault:
        raise SetupFailed(text("cannot_write", fault=fault)) from None
    except KeyboardInterrupt:
        raise SetupFailed(text("interrupted")) from None


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    print("Emerald Skulls 翡翠骰骨")
    try:
        sys.exit(launch())
    except SetupFailed as failure:
        print(failure)
        sys.exit(1)

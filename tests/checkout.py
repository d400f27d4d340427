"""Lists the project's own files, as git sees them."""

import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[1]


def project_files():
    """Relative paths of what is tracked, and of what `git add` would take."""
    listing = subprocess.check_output(
        ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], cwd=ROOT
    )
    paths = [Path(name) for name in listing.decode().split("\0")]
    return [path for path in paths if (ROOT / path).is_file()]


def copy_project(folder):
    """Copies the project's files to `folder`, as a downloaded ZIP has them, and returns it."""
    for path in project_files():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / path, folder / path)
    return folder

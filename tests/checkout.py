"""Lists the project's own files, as git sees them."""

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

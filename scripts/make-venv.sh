#!/bin/sh
# Makes .venv with the first Python that is new enough, or with $PYTHON.
set -eu

for python in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python}; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        # Installs the venv module, which Debian and Ubuntu package apart from Python.
        PYTHON=$python "$(dirname "$0")/system-packages.sh" venv
        echo "Setting up .venv with $("$python" --version)"
        exec "$python" -m venv .venv
    fi
done

echo "Emerald Skulls needs Python 3.11 or later. Install it, or name it: make PYTHON=/path/to/python" >&2
exit 1

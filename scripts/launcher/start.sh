#!/bin/sh
# Finds Python and runs bootstrap.py, for the macOS and Linux launchers.

here=$(dirname "$0")

# On macOS, /usr/bin/python3 is too old, or only offers to install Apple's developer tools.
is_apples() {
    [ "$1" = /usr/bin/python3 ] && [ "$(uname)" = Darwin ]
}

start() {
    for name in python3 python3.14 python3.13 python3.12 python3.11 python; do
        python=$(command -v "$name") || continue
        is_apples "$python" && continue
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$python" "$here/bootstrap.py"
            return
        fi
        echo "Too old / 版本太旧: $("$python" --version 2>&1) ($python)"
    done
    cat "$here/get-python.txt"
    return 1
}

# Ctrl-C is for the game, which then stops cleanly.
trap : INT
start && exit
printf '\nPress Enter to close this window. 按回车键关闭窗口。'
read -r _
exit 1

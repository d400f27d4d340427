#!/bin/sh
# Double-click this file to play on Linux. If it opens in an editor, right-click it and choose
# "Run as a Program".
# 在 Linux 上，双击这个文件即可开始游戏。如果打开的是编辑器，请右键点它，选“作为程序运行”。

launcher="$(cd "$(dirname "$0")" && pwd)/scripts/launcher"

if [ -t 0 ] || [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
    exec sh "$launcher/start.sh"
fi

# A file manager gave us no terminal, and the game needs one for its question and to be stopped.
# Each entry is a terminal, and the flag after which it takes a command.
for terminal in xdg-terminal-exec "x-terminal-emulator -e" "ptyxis --" "gnome-terminal --" \
    "kgx --" "konsole -e" "xfce4-terminal -x" "mate-terminal -x" "deepin-terminal -e" \
    "alacritty -e" kitty foot "xterm -e"; do
    if command -v "${terminal% *}" >/dev/null; then
        # shellcheck disable=SC2086  # The terminal and its flag are two words.
        exec $terminal sh "$launcher/start.sh"
    fi
done
exec xdg-open "$launcher/no-terminal.txt"

#!/bin/sh
# Double-click this file to play on macOS. 在 macOS 上，双击这个文件即可开始游戏。

start="$(dirname "$0")/scripts/launcher/start.sh"
PATH="$PATH:/Library/Frameworks/Python.framework/Versions/Current/bin:/opt/homebrew/bin:/usr/local/bin"
exec sh "$start"

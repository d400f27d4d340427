#!/bin/sh
# Installs those of the named programs that are missing: system-packages.sh chromium nginx caddy
set -eu

on_path() {
    for program in "$@"; do
        PATH="$PATH:/usr/sbin" command -v "$program" >/dev/null && return
    done
}

is_present() {
    case $1 in
        chromium) on_path chromium chromium-browser google-chrome chrome ;;
        cjk-font) [ "$(uname)" = Darwin ] || fc-list :lang=zh 2>/dev/null | grep -q . ;;
        node) on_path node && on_path npm ;;
        postgresql) on_path initdb /usr/lib/postgresql/*/bin/initdb ;;
        venv) "$PYTHON" -c 'import ensurepip' 2>/dev/null ;;
        webkit) on_path WebKitWebDriver ;;
        xvfb) on_path Xvfb ;;
        *) on_path "$1" ;;
    esac
}

debian_packages() {
    case $1 in
        cjk-font) echo fontconfig fonts-noto-cjk ;;
        node) echo nodejs npm ;;
        venv) "$PYTHON" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])' ;;
        webkit) echo webkit2gtk-driver ;;
        *) echo "$1" ;;
    esac
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

missing=""
packages=""
for need in "$@"; do
    if ! is_present "$need"; then
        missing="$missing $need"
        packages="$packages $(debian_packages "$need")"
    fi
done
[ -n "$missing" ] || exit 0

if ! on_path apt-get || { [ "$(id -u)" != 0 ] && ! on_path sudo; }; then
    echo "Missing:$missing. Install with your system's package manager, then run this again." >&2
    echo "(On Debian, as root: apt-get install$packages)" >&2
    exit 1
fi

echo "Installing:$packages"
as_root apt-get update -qq
# shellcheck disable=SC2086  # One word for each package.
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $packages

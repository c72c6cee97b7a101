#!/bin/sh
# Runs uv: the system's if there is one, else a pinned copy that it puts in .tools/bin.
set -eu

version=0.13.15
tools=$(cd "$(dirname "$0")/.." && pwd)/.tools
PATH=$tools/bin:$PATH

with_pip() {
    python3 -m pip install --quiet --upgrade --target "$tools/uv" "uv==$version" &&
        ln -sf ../uv/bin/uv "$tools/bin/uv"
}

with_installer() {
    url=https://astral.sh/uv/$version/install.sh
    { curl -LsSf "$url" || wget -qO- "$url"; } | UV_UNMANAGED_INSTALL=$tools/bin sh
}

if ! command -v uv >/dev/null; then
    echo "Installing uv $version into .tools/" >&2
    mkdir -p "$tools/bin"
    { with_pip || with_installer || true; } >&2
    if [ ! -x "$tools/bin/uv" ]; then
        echo "Could not install uv. Install it, or Python with pip, or curl, and try again." >&2
        exit 1
    fi
fi
exec uv "$@"

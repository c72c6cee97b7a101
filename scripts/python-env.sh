#!/bin/sh
# Makes a Python environment in the given folder, with pybullet in it if this machine can have it.
# Used by `make` and by the image. An environment that has pybullet already is left alone.
set -eu

folder=$1
python=${2:-3.11}
scripts=$(dirname "$0")
pybullet=$(grep -o '^pybullet==[0-9.]*' "$scripts/../requirements/run.txt")

uv() {
    sh "$scripts/uv.sh" "$@"
}

works() {
    "$folder/bin/python" -c "import pybullet, sys; assert sys.version.startswith('$python.')" \
        2>/dev/null
}

empty_venv() {
    rm -rf "$folder"
    uv venv --quiet --python "$python" "$folder"
}

# There is one only for x86-64 Linux, up to Python 3.11.
from_wheel() {
    empty_venv && uv pip install --quiet --python "$folder/bin/python" --no-build numpy "$pybullet"
}

# conda-forge also builds it for ARM and macOS, and brings a Python that fits.
from_conda_forge() {
    echo "Fetching pybullet from conda-forge." >&2
    rm -rf "$folder"
    uv run --quiet --no-project --no-build --with py-rattler==0.30.0 \
        python "$scripts/conda_forge.py" "$folder" "python=$python" pybullet
}

from_source() {
    command -v c++ >/dev/null || return 1
    echo "Compiling pybullet, which takes about ten minutes." >&2
    empty_venv && uv pip install --quiet --python "$folder/bin/python" numpy "$pybullet"
}

if [ -e "$folder/bin/python" ] && works; then
    exit 0
fi
if [ -n "$(ls -A "$folder" 2>/dev/null)" ] && [ ! -e "$folder/pyvenv.cfg" ] &&
    [ ! -d "$folder/conda-meta" ]; then
    echo "$folder is not a Python environment, and is left as it is. Name another folder." >&2
    exit 1
fi
from_wheel 2>/dev/null && works && exit 0
from_conda_forge && works && exit 0
from_source && works && exit 0
empty_venv
echo "pybullet could not be installed here, so dice are thrown from the bank of recordings." >&2
echo "To try again, install a C++ compiler or allow conda-forge, and delete $folder." >&2

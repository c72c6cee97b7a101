"""Finds the system programs that some tests need."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# What `make` has fetched comes first, also when pytest is run without it.
# Debian keeps PostgreSQL's programs off the path.
POSTGRES = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
SEARCHED = os.pathsep.join([str(ROOT / ".tools/bin"), *os.get_exec_path(), *POSTGRES])


def need(*names: str) -> str:
    """The path of the first of these programs that is installed.

    A variable named after the first, such as TISCHLE_CHROMIUM, overrides the search. Without the
    program the test is skipped with the reason, except under CI=true, where it fails.
    """
    if names[0] in os.environ.get("TESTS_WITHOUT", "").split():
        pytest.skip(f"TESTS_WITHOUT names {names[0]}.")
    variable = "TISCHLE_" + names[0].upper().replace("-", "_")
    if chosen := os.environ.get(variable):
        return shutil.which(chosen) or pytest.fail(f"{variable}={chosen} is not a program.")
    for name in names:
        if path := shutil.which(name, path=SEARCHED):
            return path
    reason = f"MISSING PROGRAM: install {' or '.join(names)}, or set {variable} to its path."
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)

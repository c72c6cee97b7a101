"""Makes an environment of conda-forge's packages, on a machine that need not have conda.

Usage: python conda_forge.py FOLDER PACKAGE...
"""

import asyncio
import os
import sys

from rattler import VirtualPackage, install, solve


async def create(folder: str, *packages: str) -> None:
    records = await solve(["conda-forge"], packages, virtual_packages=VirtualPackage.detect())
    await install(records, folder, show_progress=False)


if __name__ == "__main__":
    asyncio.run(create(*sys.argv[1:]))
    # rattler's threads often crash a Python that shuts down, which would pass for a failure.
    os._exit(0)

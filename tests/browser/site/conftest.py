import os

import pytest
from filelock import FileLock

from .hosting import PATH, RUNTIME, Host, flunkern


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder of a web server that has the site under a path."""
    if not RUNTIME.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("The site's tests need `npm ci`.")
    # One build for all of xdist's workers, whose folders lie side by side.
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "www"
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / PATH / "offline.js").exists():
            flunkern("site", folder / PATH)
    return folder


@pytest.fixture
def site(built):
    with Host(built) as host:
        yield host

import os

import pytest

from .hosting import PATH, RUNTIME, Host, flunkern


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder of a web server that has the site under a path."""
    if not RUNTIME.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("The site's tests need `npm ci`.")
    folder = tmp_path_factory.mktemp("www")
    flunkern("site", folder / PATH)
    return folder


@pytest.fixture
def site(built):
    with Host(built) as host:
        yield host

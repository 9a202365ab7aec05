import shutil

import pytest

from tests.deploy.tools import DEPLOY, output
from tests.support.servers import CAIPAN


@pytest.fixture(scope="session")
def deploy(tmp_path_factory):
    """A copy of deploy/ with keys of its own, made as a user makes them."""
    copy = tmp_path_factory.mktemp("project") / "deploy"
    shutil.copytree(DEPLOY, copy, ignore=shutil.ignore_patterns("keys", ".env"))
    output(copy / "make-keys.sh", *CAIPAN)
    return copy

"""The installed command, which the module must agree with."""

import subprocess
import sysconfig
from collections.abc import Callable
from pathlib import Path

import pytest


@pytest.fixture
def command() -> Callable[[str], str]:
    program = Path(sysconfig.get_path("scripts"), "wazir")
    return lambda words: subprocess.check_output([program, *words.split()], encoding="utf-8")

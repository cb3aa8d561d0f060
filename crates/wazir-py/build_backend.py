"""maturin's build backend, with the `wazir` command added to the wheel.

maturin packs a module or a program, but not both. So Cargo first builds the command, with the same
options, into the wheel's data folder. It is installed as it is, with no Python in front of it.
"""

import argparse
import json
import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

import maturin
from maturin import (
    build_sdist,
    get_requires_for_build_sdist,
    prepare_metadata_for_build_editable,
    prepare_metadata_for_build_wheel,
)

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_sdist",
    "prepare_metadata_for_build_editable",
    "prepare_metadata_for_build_wheel",
]

Settings = Mapping[str, str] | None

# maturin wants the folder to be there for every hook.
SCRIPTS = Path(maturin.get_config()["data"], "scripts")
SCRIPTS.mkdir(parents=True, exist_ok=True)
os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"


def build_wheel(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    add_command(config_settings)
    return maturin.build_wheel(wheel_directory, config_settings, metadata_directory)


def build_editable(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    add_command(config_settings)
    return maturin.build_editable(wheel_directory, config_settings, metadata_directory)


def add_command(settings: Settings) -> None:
    """Builds the command. The setting `command-rustflags` applies to it and to no library."""
    if not shutil.which("cargo"):
        raise SystemExit("error: building wazir from its source needs Rust: https://rustup.rs")
    cargo = ["cargo", "rustc", "--locked", "--package=wazir-cli", "--bin=wazir"]
    cargo += ["--message-format=json-render-diagnostics", *cargo_options(settings)]
    # Only the module must survive a panic.
    cargo += ["--", "-Cpanic=abort", *(settings or {}).get("command-rustflags", "").split()]
    messages = subprocess.run(cargo, stdout=subprocess.PIPE, check=True).stdout.splitlines()
    (command,) = filter(None, (json.loads(message).get("executable") for message in messages))
    for earlier in SCRIPTS.iterdir():
        earlier.unlink()
    shutil.copy(command, SCRIPTS)


def cargo_options(settings: Settings) -> list[str]:
    """Those of maturin's arguments that say what to build, and where."""
    parser = argparse.ArgumentParser(allow_abbrev=False)
    for name in ["--profile", "--target", "--target-dir", "--config"]:
        parser.add_argument(name, dest=name, action="append", default=[])
    known, _ = parser.parse_known_args(maturin.get_maturin_pep517_args(settings))
    given: dict[str, list[str]] = vars(known)
    given["--profile"] = given["--profile"] or [maturin.get_config()["profile"]]
    return [f"{name}={value}" for name, values in given.items() for value in values]

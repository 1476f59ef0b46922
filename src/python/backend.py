"""Builds the wheel: maturin builds the module, and packs beside it the same `puyo` program that cargo installs.

A console script would start Python first, which takes longer than most commands do and handles signals its own way.
`--config-settings profile=dev` gives a quicker build.
"""

import json
import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

import maturin
from maturin import prepare_metadata_for_build_editable, prepare_metadata_for_build_wheel

__all__ = ["build_editable", "build_wheel", "prepare_metadata_for_build_editable", "prepare_metadata_for_build_wheel"]

ROOT = Path(__file__).resolve().parents[2]
# maturin packs a folder that is named after the module, and pip puts its `scripts` on the PATH.
DATA = ROOT / "src/python/puyo._native.data"

# Without Rust, maturin would fetch a toolchain that only it can use. This way it says what to install.
os.environ["MATURIN_NO_INSTALL_RUST"] = "1"
os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"

Settings = dict[str, str] | None
Hook = Callable[[str, Settings, str | None], str]


def build_command(profile: str) -> Path:
    """Returns the program."""
    command = ["cargo", "build", "--locked", "--profile", profile, "--message-format=json-render-diagnostics"]
    messages = subprocess.check_output(command, cwd=ROOT).splitlines()
    programs: list[str | None] = [json.loads(message).get("executable") for message in messages]
    return next(Path(program) for program in programs if program)


def with_command(hook: Hook) -> Hook:
    def build(wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None) -> str:
        profile = (config_settings or {}).get("profile", "release")
        arguments = " ".join(["--profile", profile, *maturin.get_maturin_pep517_args(config_settings)])
        program = build_command(profile)
        try:
            for file, folder in [(program, DATA / "scripts"), (ROOT / "LICENSE", DATA / "platlib/puyo")]:
                folder.mkdir(parents=True, exist_ok=True)
                shutil.copy(file, folder)
            return hook(wheel_directory, {"maturin.build-args": arguments}, metadata_directory)
        finally:
            shutil.rmtree(DATA)

    return build


build_wheel = with_command(maturin.build_wheel)
build_editable = with_command(maturin.build_editable)

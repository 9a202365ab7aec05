"""Compiles the hot modules of a wheel with mypyc, where there is a C compiler.

CAIPAN_COMPILE=0 keeps the wheel pure Python, and CAIPAN_COMPILE=1 makes a failure to compile an error.
Editable installs are never compiled, so that an edit always takes effect.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGES = ("engine/caipan_engine", "engine/caipan_player", "service/caipan_service", "clients/python/caipan")
HOT = (
    "caipan_engine/**/*.py",
    "caipan_player/**/*.py",
    "caipan_service/referee/batched.py",
    "caipan_service/referee/rpcs.py",
    "caipan_service/tokens/*.py",
    "caipan_service/wire/*.py",
    "caipan_service/games/**/*.py",
)
# These run once a hand at most, and define classes that mypyc cannot compile.
COLD = {"__init__.py", "deal.py", "errors.py", "options.py", "rules.py", "inputs.py"}
# Compiled code never lets another thread run, so the long loops (a replay here, a batch) stay interpreted.
COLD |= {"record.py"}

SETUP = """
import sys
from mypyc.build import mypycify
from setuptools import setup

flags = ["--ignore-missing-imports", "--follow-imports=silent"]
modules = mypycify([*flags, *sys.argv[1:]], opt_level="2", debug_level="0", group_name="caipan")
setup(name="caipan", packages=[], ext_modules=modules, script_args=["-q", "build_ext", "--build-lib", "out"])
"""


def can_compile() -> bool:
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cl").split()[0]
    return shutil.which(compiler) is not None and Path(sysconfig.get_path("include"), "Python.h").exists()


def compile_modules(root: Path, work: Path) -> Path:
    """Returns the folder of the compiled modules."""
    for package in PACKAGES:
        shutil.copytree(root / package, work / Path(package).name)
    hot = sorted(path for pattern in HOT for path in work.glob(pattern) if path.name not in COLD)
    sources = [str(path.relative_to(work)) for path in hot]
    subprocess.run([sys.executable, "-P", "-c", SETUP, *sources], cwd=work, check=True)
    return work / "out"


class CompileHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._work = TemporaryDirectory()
        wanted = os.environ.get("CAIPAN_COMPILE", "")
        if version == "editable" or wanted == "0" or (wanted != "1" and not can_compile()):
            return
        try:
            output = compile_modules(Path(self.root), Path(self._work.name))
        except subprocess.CalledProcessError:
            if wanted == "1":
                raise
            self.app.display_warning("Could not compile Caipan. Building it as pure Python, which is slower.")
            return
        for module in output.rglob("*"):
            if module.is_file():
                build_data["force_include"][str(module)] = str(module.relative_to(output))
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._work.cleanup()

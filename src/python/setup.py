"""Tags the wheel for every Python 3, since the library is loaded with ctypes."""

from pathlib import Path

from setuptools import setup
from setuptools.command.bdist_wheel import bdist_wheel
from setuptools_rust import RustExtension, build_rust


class AnyPython(bdist_wheel):
    def get_tag(self) -> tuple[str, str, str]:
        return "py3", "none", super().get_tag()[2]


class PlainName(build_rust):
    """No Python's own suffix goes on the library. A free-threaded one has no stable interface to name."""

    def get_dylib_ext_path(self, ext: RustExtension, target_fname: str) -> str:
        path = Path(super().get_dylib_ext_path(ext, target_fname))
        return str(path.with_name("_library" + path.suffix))


setup(cmdclass={"bdist_wheel": AnyPython, "build_rust": PlainName})

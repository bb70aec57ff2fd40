"""Tags the wheel for every Python 3, since the library is loaded with ctypes."""

from setuptools import setup
from setuptools.command.bdist_wheel import bdist_wheel


class AnyPython(bdist_wheel):
    def get_tag(self) -> tuple[str, str, str]:
        return "py3", "none", super().get_tag()[2]


setup(cmdclass={"bdist_wheel": AnyPython}, options={"bdist_wheel": {"py_limited_api": "cp39"}})

"""Loads the C library, and finds the addresses of buffers for it."""

from __future__ import annotations

import ctypes
import sys
from ctypes import c_char_p, c_int, c_size_t, c_void_p
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing_extensions import Buffer

_IMPOSSIBLE, _USAGE = -1, -5

_spec = find_spec("cardbase._library")
if _spec is None or _spec.origin is None:
    raise ImportError("cardbase's library is not built; install the package with pip")
library = ctypes.CDLL(_spec.origin)
library.cardbase_answer.argtypes = [c_char_p, c_char_p, c_char_p, c_size_t]
library.cardbase_whist_many.argtypes = [c_size_t, *[c_void_p] * 4, c_char_p, c_size_t]
library.cardbase_request.argtypes = [c_size_t, c_void_p, c_char_p, c_size_t, c_void_p]

# from_buffer() refuses a read-only buffer, so we ask Python's own C interface.
_get_buffer = ctypes.PYFUNCTYPE(c_int, ctypes.py_object, c_void_p, c_int)(
    ("PyObject_GetBuffer", ctypes.pythonapi)
)
_release_buffer = ctypes.PYFUNCTYPE(None, c_void_p)(("PyBuffer_Release", ctypes.pythonapi))


def check(code: int, message: bytes) -> None:
    """Raises the error that a function has returned, if any."""
    if code in (_IMPOSSIBLE, _USAGE):
        raise ValueError(message.decode())
    if code < 0:
        raise RuntimeError(f"cardbase failed with code {code}")


def integers(name: str, buffer: Buffer, size: int) -> memoryview:
    """A view of integers of so many bytes. The buffer cannot move while it lives."""
    view = memoryview(buffer)
    kind = view.format.lstrip("@=<" if sys.byteorder == "little" else "@=>")
    if view.itemsize != size or kind.upper() not in ("B", "L", "Q", "N"):
        raise TypeError(f"{name} must hold uint{8 * size}, not items of format {view.format!r}")
    if not view.c_contiguous:
        raise ValueError(f"{name} must be contiguous")
    return view


def address(view: memoryview) -> int:
    """Where the items of a view start."""
    # A Py_buffer has eleven fields, none larger than a pointer, and the address comes first.
    fields = (c_void_p * 11)()
    _get_buffer(view, fields, 0)
    start = fields[0] or 0
    _release_buffer(fields)
    return start

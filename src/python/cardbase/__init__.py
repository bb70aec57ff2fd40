"""Advice and games of siete y media and German whist, and exact answers for Seven and a half, Orko
and whist for two, from embedded tables.

Any thread may call, and other threads run meanwhile. A case that is mistyped or impossible raises
ValueError, with the cause.
"""

from __future__ import annotations

from array import array
from ctypes import create_string_buffer
from typing import TYPE_CHECKING

from ._native import address, check, integers, library
from ._requests import advise, play, review, stats

if TYPE_CHECKING:
    from typing_extensions import Buffer

__all__ = ["advise", "orko", "play", "review", "seven", "stats", "whist", "whist_many", "whist_moves"]

_MESSAGE_BYTES = 1024


def _answer(game: bytes, text: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"expected a case as str, found {type(text).__name__}")
    if "\0" in text:
        raise ValueError("expected text, found a zero byte")
    buffer = create_string_buffer(_MESSAGE_BYTES)
    check(library.cardbase_answer(game, text.encode(), buffer, len(buffer)), buffer.value)
    return buffer.value.decode()


def seven(text: str) -> tuple[int, int]:
    """The percent of winning by drawing and by standing, for a case like "7 12 4 4 4 4 4 4 3"."""
    hit, stand = _answer(b"seven", text).replace("%", "").split()
    return int(hit), int(stand)


def orko(text: str) -> int:
    """The tricks of the leader with half of a deck, or of HAND in "HAND / AGAINST [/ LED]"."""
    return int(_answer(b"orko", text))


def whist(text: str) -> int:
    """The tricks of HAND in "TRUMP / HAND / AGAINST [/ LED]", such as "S / AH KH / 2H 2S"."""
    return int(_answer(b"whist", text))


def whist_moves(text: str) -> dict[str, int]:
    """The tricks of HAND with each card that it may play, for a position as whist() takes it."""
    words = _answer(b"whist-moves", text).split()
    return dict(zip(words[::2], map(int, words[1::2])))


def whist_many(trumps: Buffer, hands: Buffer, againsts: Buffer) -> array[int]:
    """The tricks that each of the hands takes if it leads.

    The three are contiguous buffers of uint8, uint64 and uint64, such as arrays or NumPy's, and are
    not copied. A hand has bit 16 * suit + rank for each card. The suits are 0 to 3, in the order
    S H D C, and the two has rank 0. Trumps are a suit, or 4 for none.
    """
    views = integers("trumps", trumps, 1), integers("hands", hands, 8), integers("againsts", againsts, 8)
    counts = [view.nbytes // view.itemsize for view in views]
    if len(set(counts)) > 1:
        raise ValueError(f"trumps, hands and againsts have unequal lengths: {counts}")
    tricks, message = array("B", [0]) * counts[0], create_string_buffer(_MESSAGE_BYTES)
    if tricks:
        arrays = map(address, (*views, memoryview(tricks)))
        check(library.cardbase_whist_many(len(tricks), *arrays, message, len(message)), message.value)
    return tricks

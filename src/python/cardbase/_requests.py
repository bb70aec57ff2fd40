"""The commands advise, play, review and stats, with keywords for their flags."""

from __future__ import annotations

import json
import warnings
from collections.abc import Iterator, Sequence
from ctypes import c_char_p
from typing import TYPE_CHECKING, Any

from ._native import check, library

if TYPE_CHECKING:
    Value = str | int | float | Sequence[str | int] | None

# These flags take yes or no, so False is not the same as leaving one out.
_YES_OR_NO = ("swap", "wild", "royal")


def _words(game: str, flags: dict[str, Value]) -> Iterator[str]:
    for name, value in flags.items():
        flag = "--" + name.replace("_", "-")
        if name in ("batch", "help", "version"):
            raise ValueError(f"{flag} gives no single reply")
        if isinstance(value, bool) and name in _YES_OR_NO:
            yield f"{flag}={'yes' if value else 'no'}"
        elif value is True:
            yield flag
        elif isinstance(value, (list, tuple)):
            items = [str(item) for item in value]
            # In siete an item that is a whole hand is one player's.
            are_players = game == "siete" and name == "against" and all("x" in it or " " in it for it in items)
            yield f"{flag}={(' / ' if are_players else ' ').join(items)}"
        elif isinstance(value, (str, int, float)) and value is not False:
            yield f"{flag}={value}"
        elif value is not None and value is not False:
            raise TypeError(f"{name} must be text, a number or a list, not {type(value).__name__}")


def _request(command: str, game: str, flags: dict[str, Value]) -> dict[str, Any]:
    if not isinstance(game, str):
        raise TypeError(f"expected a game as str, found {type(game).__name__}")
    words = [word.encode() for word in (command, *_words(game, flags), "--", game)]
    if any(b"\0" in word for word in words):
        raise ValueError("expected text, found a zero byte")
    texts = (c_char_p * 2)()
    code = library.cardbase_request(len(words), (c_char_p * len(words))(*words), None, 0, texts)
    text, notes = texts[0] or b"", texts[1] or b""
    check(code, text)
    for note in notes.decode().splitlines():
        warnings.warn(note, stacklevel=3)
    reply: dict[str, Any] = json.loads(text)
    return reply


def advise(game: str, /, **flags: Value) -> dict[str, Any]:
    """What to play, as in advise("siete", against="F x 2", bank="5")["best"]."""
    return _request("advise", game, flags)


def play(game: str, /, **flags: Value) -> dict[str, Any]:
    """A game as far as its moves go. To go on, give its seed again, and one more move in played."""
    return _request("play", game, flags)


def review(game: str, /, **flags: Value) -> dict[str, Any]:
    """What each move of a game was worth, as in review("german", record=text)."""
    return _request("review", game, flags)


def stats(game: str, /, **flags: Value) -> dict[str, Any]:
    """How the whole game ends under perfect play."""
    return _request("stats", game, flags)

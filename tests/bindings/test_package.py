"""The installed Python package gives the answers of tests/cases, and the replies of the program that
CARDBASE names. `.ci/bindings` runs this.
"""

import doctest
import json
import os
import subprocess
import sys
import tracemalloc
import unittest
from array import array
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import requires, version
from pathlib import Path

import cardbase
import numpy

PROJECT = Path(__file__).resolve().parents[2]


def known(pattern):
    pairs = []
    for path in sorted(PROJECT.glob(f"tests/cases/{pattern}.in")):
        cases = [line for line in path.read_text().splitlines() if len(line.strip("* ")) > 4]
        pairs += zip(cases, path.with_suffix(".out").read_text().splitlines(), strict=True)
    assert pairs
    return pairs


def bits(cards):
    return sum(1 << 16 * "SHDC".index(suit) + "23456789TJQKA".index(rank) for rank, suit in cards.split())


class Package(unittest.TestCase):
    def test_threads_get_the_known_answers(self):
        for pattern, answer in [
            ("seven-*", lambda case: "{}% {}%".format(*cardbase.seven(case))),
            ("orko-*", cardbase.orko),
            ("positions-*", cardbase.orko),
            ("whist-*", cardbase.whist),
            ("whist-led", lambda case: max(cardbase.whist_moves(case).values())),
        ]:
            cases, answers = zip(*known(pattern))
            with ThreadPoolExecutor(4) as threads:
                self.assertEqual(tuple(map(str, threads.map(answer, cases))), answers)

    def test_many_takes_any_contiguous_buffers(self):
        cases, answers = zip(*known("whist-endings"), *known("whist-larger"))
        trumps, hands, againsts = zip(*(case.split(" / ") for case in cases))
        columns = [array("B", ["SHDCN".index(trump[0]) for trump in trumps])]
        columns += [array("Q", map(bits, column)) for column in (hands, againsts)]
        forms = [
            columns,
            [numpy.array(column) for column in columns],
            [memoryview(column).toreadonly() for column in columns],
            [memoryview(b"?" + column.tobytes())[1:].cast(column.typecode) for column in columns],
        ]
        with ThreadPoolExecutor(4) as threads:
            for tricks in threads.map(lambda form: cardbase.whist_many(*form), forms):
                self.assertEqual(tricks, array("B", map(int, answers)))
        self.assertEqual(len(cardbase.whist_many(b"", array("Q"), array("Q"))), 0)

    def test_many_copies_nothing(self):
        count = 100_000
        columns = bytes(count), memoryview(array("Q", [1]) * count).toreadonly(), array("Q", [2]) * count
        tracemalloc.start()
        cardbase.whist_many(*columns)
        self.assertLess(tracemalloc.get_traced_memory()[1], 1.5 * count)
        tracemalloc.stop()

    def test_bad_input_raises_with_the_cause(self):
        one, two = array("Q", [1]), array("Q", [2])
        for error, cause, call, *arguments in [
            (ValueError, "a card", cardbase.seven, "9 1 1 1 1 1 1 1 1"),
            (ValueError, "unequal", cardbase.orko, "R1 R2"),
            (ValueError, "both hands", cardbase.whist, "S / AS / AS"),
            (ValueError, "zero byte", cardbase.whist_moves, "S / AS / KS\0 QS"),
            (TypeError, "str", cardbase.whist, None),
            (ValueError, "position 0: .* both hands", cardbase.whist_many, b"\0", one, one),
            (ValueError, "not 5", cardbase.whist_many, b"\5", one, two),
            (ValueError, "bit 13", cardbase.whist_many, b"\0", array("Q", [1 << 13]), two),
            (ValueError, "unequal lengths", cardbase.whist_many, b"\0\0", one, two),
            (ValueError, "contiguous", cardbase.whist_many, b"\0\0", numpy.ones(4, "u8")[::2], two * 2),
            (TypeError, "uint64", cardbase.whist_many, b"\0", array("I", [1]), two),
            (TypeError, "uint64", cardbase.whist_many, b"\0", array("d", [1]), two),
            (TypeError, "uint64", cardbase.whist_many, b"\0", numpy.ones(1, ">u8"), two),
            (TypeError, "list", cardbase.whist_many, [0], one, two),
        ]:
            self.assertRaisesRegex(error, cause, call, *arguments)

    def test_replies_are_the_terminals(self):
        record = (PROJECT / "tests/fixtures/record-1.txt").read_text()
        for words, reply in [
            ("advise siete --against F x 2 --bank 5", cardbase.advise("siete", against="F x 2", bank=5)),
            ("stats siete --swap no --max-bet 3 --seen 7 7", cardbase.stats("siete", swap=False, max_bet=3, seen=[7, 7])),
            ("play german --seed 7 --played 2H --hint", cardbase.play("german", seed=7, played=["2H"], hint=True)),
            ("play orko --seed 1", cardbase.play("orko", seed=1, played=[], second=False)),
            ("review german --level easy", cardbase.review("german", level="easy", record=record)),
        ]:
            command = [os.environ["CARDBASE"], *words.split(), "--json"]
            self.assertEqual(reply, json.loads(subprocess.check_output(command, input=record, text=True)))

    def test_a_failed_request_raises_with_the_cause(self):
        for error, cause, flags in [
            (ValueError, "move 1", {"seed": 7, "played": ["AS"]}),
            (ValueError, "opens no file", {"save": "game.txt"}),
            (ValueError, "--colour", {"colour": "red"}),
            (TypeError, "dict", {"played": {}}),
        ]:
            self.assertRaisesRegex(error, cause, cardbase.play, "german", **flags)

    def test_the_manuals_bot_plays_both_real_games(self):
        bot = (PROJECT / "src/manual/BINDINGS.md").read_text().split("```python\n")[1].split("```")[0]
        self.assertLessEqual(len(bot.splitlines()), 10)
        self.assertRegex(subprocess.check_output([sys.executable, "-c", bot], text=True), r"^german \d+\nsiete -?[12]\n$")

    def test_the_manuals_lines_run(self):
        for page in ("README.md", "src/manual/BINDINGS.md"):
            lines = (PROJECT / page).read_text().split("```pycon\n")[1].split("```")[0]
            example = doctest.DocTestParser().get_doctest(lines, {}, page, None, 0)
            failed, attempted = doctest.DocTestRunner().run(example)
            self.assertTrue(attempted > 1 and not failed)

    def test_it_has_the_crates_version_and_needs_nothing(self):
        self.assertIn(f'\nversion = "{version("cardbase")}"\n', (PROJECT / "Cargo.toml").read_text())
        self.assertIsNone(requires("cardbase"))
        self.assertTrue(Path(cardbase.__file__).with_name("py.typed").exists())


if __name__ == "__main__":
    unittest.main()

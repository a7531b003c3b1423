"""The GIL, cancellation and lifetimes."""

from __future__ import annotations

import _thread
import copy
import signal
import sys
import threading
import unittest
from concurrent.futures import CancelledError, ThreadPoolExecutor
from functools import partial
from typing import Any, Callable
from unittest import mock

import numpy as np
from numpy.testing import assert_array_equal

import skerry
from skerry import _cancellation, _library

BOX = (-100, -100, 100, 100)


class Threads(unittest.TestCase):
    def test_another_thread_runs_while_one_samples(self) -> None:
        # With an interval this long, the GIL changes hands only when it is released.
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)
        world = skerry.World("mountains")
        began, has_run = threading.Event(), threading.Event()

        def wait_for_a_turn() -> None:
            began.wait()
            has_run.set()

        other = threading.Thread(target=wait_for_a_turn)
        other.start()
        began.set()
        for _ in range(2000):
            if not has_run.is_set():
                world.grid("height", 0, 0, 1, 64, 64)
        self.assertTrue(has_run.is_set())
        other.join()

    def test_threads_share_a_world_and_keep_their_own_errors(self) -> None:
        world = skerry.World("mountains")
        whole = world.grid("height", 0, 0, 1, 32, 32)

        def check_row(row: int) -> None:
            with self.assertRaisesRegex(ValueError, f'"missing{row}"'):
                world.grid(f"missing{row}", 0, 0, 1, 1, 1)
            world.prepare(*BOX)
            assert_array_equal(world.grid("height", 0, -row, 1, 32, 1)[0], whole[row])

        with ThreadPoolExecutor(4) as pool:
            list(pool.map(check_row, range(32)))


class Cancellation(unittest.TestCase):
    def test_stops_a_bake_and_leaves_the_world_usable(self) -> None:
        world = skerry.World("island")
        with self.assertRaises(CancelledError):
            world.prepare(*BOX, is_cancelled=lambda: True)
        is_cancelled = mock.Mock(return_value=False)
        world.prepare(*BOX, is_cancelled=is_cancelled)
        is_cancelled.assert_called()
        self.assertTrue(np.isfinite(world.points("height", (0, 0))))

    def test_passes_on_the_exception_of_its_function(self) -> None:
        failing = mock.Mock(side_effect=KeyError("mine"))
        with self.assertRaisesRegex(KeyError, "mine"):
            skerry.World("island").prepare(*BOX, is_cancelled=failing)

    def test_ctrl_c_that_arrives_during_native_code_stops_it(self) -> None:
        # A job in the background starts with the signal ignored.
        before = signal.signal(signal.SIGINT, signal.default_int_handler)
        self.addCleanup(signal.signal, signal.SIGINT, before)
        answers: list[object] = []

        def call(ask: Callable[[None], int], user_data: None) -> int:
            # `map` runs no Python between the signal and the question, and nor does the library.
            steps: list[Any] = [partial(_thread.interrupt_main), partial(ask, user_data)]
            answers.extend(map(partial.__call__, steps))
            return 3

        with self.assertRaises(KeyboardInterrupt):
            _cancellation.run_cancellable(call, None)
        self.assertEqual(answers[1], 1)


class Lifetimes(unittest.TestCase):
    def test_a_world_is_freed_with_its_last_reference_and_a_copy_has_its_own(self) -> None:
        destroy = mock.Mock(wraps=_library.c.skerry_world_destroy)
        with mock.patch.object(_library.c, "skerry_world_destroy", destroy):
            world = skerry.World("dunes")
            twin = copy.copy(world)
        height = world.points("height", (5, 5))
        del world
        self.assertEqual(destroy.call_count, 1)
        self.assertEqual(twin.points("height", (5, 5)), height)
        del twin
        self.assertEqual(destroy.call_count, 2)

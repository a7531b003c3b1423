"""Lets the caller's function, or Ctrl+C, stop a long call into the library."""

from __future__ import annotations

import threading
from typing import Callable, Generator

from ._library import IsCancelled, check


def run_cancellable(call: Callable[..., int], is_cancelled: Callable[[], bool] | None) -> None:
    """Gives `call` a skerry_is_cancelled and its user_data, and raises whatever stopped it."""
    # Each question takes the GIL, so ask none where nothing could say yes.
    if is_cancelled is None and threading.current_thread() is not threading.main_thread():
        check(call(IsCancelled(0), None))
        return

    raised: list[BaseException] = []

    # Python raises a pending KeyboardInterrupt on entering a function, before any `try` in it, and
    # ctypes would drop that. A generator resumes inside its `try`.
    def answers() -> Generator[int, None, None]:
        try:
            yield 0
            while not (is_cancelled and is_cancelled()):
                yield 0
        except GeneratorExit:
            return
        except BaseException as error:
            raised.append(error)
        while True:
            yield 1

    asked = answers()
    next(asked)
    status = call(IsCancelled(asked.send), None)
    if raised:
        raise raised.pop()
    check(status)

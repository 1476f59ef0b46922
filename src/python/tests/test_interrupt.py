"""Ctrl-C comes from another thread here, so each test also shows that the GIL is released."""

import signal
import threading

import pytest

import puyo


def endless_search():
    list(puyo.solve(puyo.Position(), "RG BY RB GY " * 4, "chain 8"))


def endless_drawing():
    str(puyo.trace(["R" * 256] * 256, detail="cells"))


@pytest.mark.parametrize("work", [endless_search, endless_drawing])
def test_ctrl_c_stops_long_work(work):
    # A shell starts a job in the background with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.3, signal.raise_signal, [signal.SIGINT])
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            work()
    finally:
        timer.cancel()

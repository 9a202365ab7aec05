"""Signals as something to wait for."""

import os
import signal
from typing import final


@final
class Signals:
    """Catches the signals given, whichever thread they reach. Can be passed to `select`."""

    def __init__(self, *numbers: signal.Signals) -> None:
        self._read, write = os.pipe()
        os.set_blocking(write, False)
        signal.set_wakeup_fd(write, warn_on_full_buffer=False)
        for number in numbers:
            signal.signal(number, lambda number, frame: None)

    def fileno(self) -> int:
        return self._read

    def take(self) -> signal.Signals:
        """The next signal, waiting for one if need be."""
        return signal.Signals(os.read(self._read, 1)[0])

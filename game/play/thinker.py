"""Runs searches away from the drawing thread. The title needs none, so their library loads on first use."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from .stepwise import Steps, finish

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

Answer = TypeVar("Answer")
Job = Callable[[], Answer]


class Search(partial[Answer]):
    """A job for the computer players. It needs only its arguments, so another process can do it."""


class Chore(Generic[Answer]):
    """A long job that needs the store. Where there is no thread for it, its steps are done between frames."""

    def __init__(self, steps: Steps[Answer]) -> None:
        self.steps = steps

    def __call__(self) -> Answer:
        return finish(self.steps)


class Thinker(Protocol):
    def think(self, job: Job[Answer]) -> Future[Answer]: ...

    def close(self) -> None: ...


class BackgroundThinker:
    def __init__(self) -> None:
        # By default, a search in pure Python would hold up the drawing thread for 5 ms at a time.
        sys.setswitchinterval(0.0002)
        self._worker: ThreadPoolExecutor | None = None

    def think(self, job: Job[Answer]) -> Future[Answer]:
        from concurrent.futures import ThreadPoolExecutor

        self._worker = self._worker or ThreadPoolExecutor(1, "thinker")
        return self._worker.submit(job)

    def close(self) -> None:
        if self._worker:
            self._worker.shutdown(cancel_futures=True)


class InlineThinker:
    """Answers at once, so that scripted play is the same every time."""

    def think(self, job: Job[Answer]) -> Future[Answer]:
        from concurrent.futures import Future

        answer: Future[Answer] = Future()
        answer.set_result(job())
        return answer

    def close(self) -> None:
        pass

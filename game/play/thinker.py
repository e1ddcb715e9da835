"""Runs searches away from the drawing thread."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Protocol, TypeVar

Answer = TypeVar("Answer")
Job = Callable[[], Answer]


class Thinker(Protocol):
    def think(self, job: Job[Answer]) -> Future[Answer]: ...

    def close(self) -> None: ...


class BackgroundThinker:
    def __init__(self) -> None:
        # By default, a search in pure Python would hold up the drawing thread for 5 ms at a time.
        sys.setswitchinterval(0.0002)
        self._worker = ThreadPoolExecutor(1, "thinker")

    def think(self, job: Job[Answer]) -> Future[Answer]:
        return self._worker.submit(job)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)


class InlineThinker:
    """Answers at once, so that scripted play is the same every time."""

    def think(self, job: Job[Answer]) -> Future[Answer]:
        answer: Future[Answer] = Future()
        answer.set_result(job())
        return answer

    def close(self) -> None:
        pass

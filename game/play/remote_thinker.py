"""A thinker for where there are no threads: searches are pickled, and another interpreter answers them."""

import pickle
import traceback
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from io import BytesIO
from time import monotonic
from typing import Any

from .thinker import Answer, Chore, Job, Search


class SearchFailed(Exception):
    """Its text is the traceback from the other interpreter."""


class RemoteThinker:
    """`send` leads to `answer`, and that back to `receive`. Short jobs are done on the spot."""

    def __init__(self, send: Callable[[bytes], object]) -> None:
        self._send = send
        self._waiting: deque[tuple[Search[Any], Future[Any]]] = deque()
        self._running: Future[Any] | None = None
        self._chores: deque[tuple[Chore[Any], Future[Any]]] = deque()

    def think(self, job: Job[Answer]) -> Future[Answer]:
        future: Future[Answer] = Future()
        if isinstance(job, Search):
            self._waiting.append((job, future))
            self._send_next()
        elif isinstance(job, Chore):
            future.set_running_or_notify_cancel()
            self._chores.append((job, future))
        else:
            try:
                future.set_result(job())
            except Exception as error:
                future.set_exception(error)
        return future

    def work(self, seconds: float) -> None:
        """For every frame. If there is a chore, at least one step is done."""
        until = monotonic() + seconds
        while self._chores:
            chore, future = self._chores[0]
            try:
                next(chore.steps)
            except StopIteration as end:
                future.set_result(end.value)
            except Exception as error:
                future.set_exception(error)
            if future.done():
                self._chores.popleft()
            if monotonic() >= until:
                break

    def receive(self, pickled: bytes) -> None:
        future, self._running = self._running, None
        assert future is not None
        found = pickle.loads(pickled)
        if isinstance(found, SearchFailed):
            future.set_exception(found)
        else:
            future.set_result(found)
        self._send_next()

    def close(self) -> None:
        self._waiting.clear()
        self._chores.clear()

    def _send_next(self) -> None:
        """One at a time, so that those which are cancelled meanwhile cost nothing."""
        while self._waiting and self._running is None:
            search, future = self._waiting.popleft()
            if future.set_running_or_notify_cancel():
                self._send(pickle.dumps(search))
                self._running = future


def answer(pickled: bytes) -> bytes:
    found = BytesIO()
    try:
        _WithoutNumpy(found).dump(pickle.loads(pickled)())
    except Exception:
        return pickle.dumps(SearchFailed(traceback.format_exc()))
    return found.getvalue()


class _WithoutNumpy(pickle.Pickler):
    """The interpreter that asks has no numpy, so its numbers go as plain ones."""

    def reducer_override(self, value: Any) -> Any:
        if type(value).__module__ == "numpy":
            return type(value.item()), (value.item(),)
        return NotImplemented

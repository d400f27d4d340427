"""A pool of processes for work that keeps a core busy.

`ProcessPoolExecutor` won't do: one crash breaks all of it, a stuck job can't be stopped, and its
workers outlive a parent that is killed.
"""

import ctypes
import faulthandler
import os
import pickle
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import IO, Any, TypeVar

T = TypeVar("T")
Progress = Callable[[float], None]

NICENESS = 5
TRIM_EVERY = 2
"""In seconds: how often a worker that has jobs hands its freed memory back to the system."""
ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
"""The settings that keep NumPy to one thread. Its arrays here are too small to gain by more."""
# In a process group of its own, a worker never hears the terminal's Ctrl-C.
if sys.platform == "win32":
    _OWN_GROUP: dict[str, Any] = {
        "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP
        | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    }
else:
    _OWN_GROUP: dict[str, Any] = {"process_group": 0}


class WorkerLost(Exception):
    """The process crashed, or was stopped, before it had an answer."""


def cores() -> int:
    """How many cores this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    """At most `size` processes, each started only when a job finds the others busy.

    A job that takes more than `time_limit` seconds loses its process. The higher the `niceness`,
    the less of a busy core a worker gets. On Windows all workers are below normal priority.
    Each process calls `initializer` before its first job.
    """

    def __init__(
        self,
        size: int,
        time_limit: float | None = None,
        environment: Mapping[str, str] = {},
        niceness: int = NICENESS,
        initializer: Callable[[], object] | None = None,
    ) -> None:
        self._initializer = initializer
        self._niceness = niceness
        self._time_limit = time_limit
        self._environment = {**ONE_THREAD, **environment}
        self._threads = ThreadPoolExecutor(size, "workers")
        self._lock = threading.Lock()
        self._alive: set[_Worker] = set()
        self._idle: list[_Worker] = []
        self._closed = False

    def submit(
        self, function: Callable[..., T], *args: object, progress: Progress | None = None
    ) -> Future[T]:
        """Run a function in a worker. It, its arguments and its result travel by `pickle`.

        With `progress`, the function gets such a keyword too. What it reports is passed on here, in
        another thread.
        """
        return self._threads.submit(self._run, function, args, progress)

    def close(self) -> None:
        """Stop at once, dropping all unfinished jobs."""
        with self._lock:
            self._closed = True
            for worker in list(self._alive):
                worker.process.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in list(self._alive):
            self._reap(worker)

    def _run(
        self, function: Callable[..., T], args: tuple[object, ...], progress: Progress | None
    ) -> T:
        job = pickle.dumps((function, args, progress is not None))
        worker = self._take()
        try:
            if self._initializer and worker.is_new:
                worker.ask((pickle.dumps((self._initializer, (), False)), self._time_limit), None)
            answer = worker.ask((job, self._time_limit), progress)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise WorkerLost(f"its process ended with status {self._reap(worker)}") from None
        self._idle.append(worker)
        result: T
        result, fault = pickle.loads(answer)
        if fault:
            raise fault
        return result

    def _take(self) -> "_Worker":
        with self._lock:
            if self._closed:
                raise WorkerLost("the pool is closed")
            # Reuse the worker that finished last, since its caches are warmest.
            while self._idle:
                worker = self._idle.pop()
                if worker.process.poll() is None:
                    return worker
                self._reap(worker)
            worker = _Worker(self._environment, self._niceness)
            self._alive.add(worker)
            return worker

    def _reap(self, worker: "_Worker") -> int:
        self._alive.discard(worker)
        return worker.end()


class _Worker:
    def __init__(self, environment: Mapping[str, str], niceness: int) -> None:
        self.is_new = True
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve({niceness})"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, **environment, "PYTHONPATH": os.pathsep.join(sys.path)},
            **_OWN_GROUP,
        )

    def ask(self, request: tuple[bytes, float | None], progress: Progress | None) -> bytes:
        assert self.process.stdin
        assert self.process.stdout
        self.is_new = False
        _send(self.process.stdin, request)
        while not isinstance(message := pickle.load(self.process.stdout), bytes):
            assert progress
            progress(message)
        return message

    def end(self) -> int:
        with suppress(OSError), self.process:
            self.process.kill()
        return self.process.wait()


def serve(niceness: int) -> None:
    """A worker's main loop: answer each request, until the parent is gone."""
    # The pipes are moved aside, so that a job may print without garbling its answer.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    # A line at a time, even under PYTHONUNBUFFERED, or the lines of several workers would mix.
    sys.stdout = sys.stderr = os.fdopen(1, "w", buffering=1, errors="backslashreplace")
    if sys.platform != "win32":
        os.nice(niceness)

    inbox: SimpleQueue[tuple[bytes, float | None]] = SimpleQueue()
    threading.Thread(target=_read_requests, args=(requests, inbox), daemon=True).start()
    trim_at = 0.0
    with suppress(BrokenPipeError):
        while True:
            job, time_limit = inbox.get()
            if time_limit:
                faulthandler.dump_traceback_later(time_limit, exit=True)
            answer = _run_job(job, partial(_send, answers))
            faulthandler.cancel_dump_traceback_later()
            _send(answers, answer)
            if time.monotonic() >= trim_at:
                trim_heap()
                trim_at = time.monotonic() + TRIM_EVERY
    os._exit(0)


def trim_heap() -> None:
    """Hand freed memory back to the system. Left alone, glibc keeps the gaps between arrays."""
    if sys.platform == "linux" and (malloc_trim := getattr(ctypes.pythonapi, "malloc_trim", None)):
        malloc_trim(ctypes.c_size_t(0))


def _read_requests(requests: IO[bytes], inbox: SimpleQueue[Any]) -> None:
    """Queue requests, and exit mid-job if the pipe closes, as it does when the parent dies."""
    try:
        while True:
            inbox.put(pickle.load(requests))
    finally:
        os._exit(0)


def _run_job(job: bytes, progress: Progress) -> bytes:
    try:
        function, args, watched = pickle.loads(job)
        if watched:
            function = partial(function, progress=progress)
        return pickle.dumps((function(*args), None))
    except Exception as fault:
        fault.add_note(f"In the worker: {traceback.format_exc()}")
        return pickle.dumps((None, fault))


def _send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()

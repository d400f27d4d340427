import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import psutil
import pytest

from emerald_skulls.workers import WorkerLost, Workers
from tests.servers import wait_until


@pytest.fixture
def workers():
    with closing(Workers(2)) as pool:
        yield pool


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_jobs_that_come_one_by_one_share_one_other_process(workers):
    pids = {workers.submit(os.getpid).result() for _ in range(5)}
    assert len(pids) == 1
    assert os.getpid() not in pids


def test_a_burst_of_jobs_gets_no_more_processes_than_the_pool_has(workers):
    jobs = [workers.submit(os.getpid) for _ in range(20)]
    assert len({job.result() for job in jobs}) <= 2


def test_a_worker_is_modest_with_the_cores(workers):
    assert workers.submit(os.nice, 0).result() == min(os.nice(0) + 5, 19)
    assert workers.submit(os.getenv, "OPENBLAS_NUM_THREADS").result() == "1"


def test_a_job_may_print_and_its_error_comes_back(workers, capfd):
    assert workers.submit(print, "thinking").result() is None
    assert capfd.readouterr() == ("", "thinking\n")
    with pytest.raises(ValueError, match="skull"):
        workers.submit(int, "skull").result()


def test_a_worker_prints_whole_lines_even_in_unbuffered_python(workers, capfd, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    workers.submit(partial(print, "still", end=" ")).result()
    assert capfd.readouterr().err == ""
    workers.submit(print, "thinking").result()
    assert capfd.readouterr().err == "still thinking\n"


def test_a_crash_loses_only_its_own_job(workers):
    with pytest.raises(WorkerLost, match="status 7"):
        workers.submit(os._exit, 7).result()
    assert workers.submit(abs, -3).result() == 3


def test_a_worker_that_died_while_idle_is_replaced(workers):
    pid = workers.submit(os.getpid).result()
    os.kill(pid, signal.SIGKILL)
    wait_until(lambda: is_gone(pid) and (not psutil.pid_exists(pid) or alone(pid)))
    assert workers.submit(os.getpid).result() != pid


def alone(pid):
    """Whether a process has one thread left. A dead one can be reaped only then."""
    return psutil.Process(pid).num_threads() == 1


def test_a_stuck_job_is_stopped():
    with closing(Workers(1, time_limit=0.2)) as pool, pytest.raises(WorkerLost):
        pool.submit(time.sleep, 600).result()


def test_a_busy_worker_hears_no_ctrl_c_and_ends_with_its_killed_parent():
    script = (
        "import os, time; from emerald_skulls.workers import Workers; pool = Workers(1);"
        "pid = pool.submit(os.getpid).result(); job = pool.submit(time.sleep, 120);"
        "print(pid, flush=True); job.result()"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        pid = int(parent.stdout.readline())
        groups = os.getpgid(pid), os.getpgid(parent.pid)
        parent.kill()
    assert groups[0] != groups[1]
    wait_until(lambda: is_gone(pid))


def test_a_new_process_runs_the_initializer_before_its_first_job(tmp_path):
    with closing(Workers(1, initializer=partial(os.chdir, tmp_path))) as pool:
        assert tmp_path.samefile(pool.submit(os.getcwd).result())

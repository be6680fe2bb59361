import os
import signal

from tests.server.jobs.asking import LONG, QUICK, lab_processes, start, wait
from tests.support.club import eventually
from tests.support.database import execute


def test_a_job_outlives_its_server_and_any_server_shows_it_or_stops_it(start_server, postgres):
    def is_running(job):
        return job["status"] == "running"

    url = postgres.new_database()
    first = start_server(database=url)
    quick = start(first, QUICK)
    wait(first, quick, is_running)
    first.kill()
    second = start_server(database=url)
    execute(url, "UPDATE jobs SET held_until = 0")  # as it would be after ten seconds
    done = wait(second, quick)
    assert (done["status"], second.http.get(f"{quick}/results.json").json()["games"]) == ("done", 4)

    long, report = start(second, LONG), second.http.get(f"{quick}/report.html").text
    eventually(lambda: lab_processes(second))
    os.killpg(second.process.pid, signal.SIGTERM)  # as systemd would
    second.process.wait(60)
    assert execute(url, "SELECT held_until FROM jobs WHERE ended_at IS NULL") == [(0,)]
    first.start()
    assert (first.http.get(quick).json(), first.http.get(f"{quick}/report.html").text) == (done, report)

    wait(first, long, is_running)
    execute(
        url, "UPDATE jobs SET wants_to_stop = true"
    )  # all that another server's DELETE does to a held job
    assert wait(first, long)["status"] in ("stopped", "done")
    assert first.http.get(f"{long}/results.json").json().get("games", 0) < LONG["games"]

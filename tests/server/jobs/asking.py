"""Starts playtests on a real server, and follows them."""

import time

import psutil

QUICK = {"game": "topple-towers", "players": ["builder", "builder"], "games": 4, "seed": 5}
LONG = QUICK | {"players": ["random", "random"], "games": 20_000}


def start(server, body, **options):
    response = server.http.post("/api/lab/playtests", json=body, **options)
    assert response.status_code == 202, response.text
    return f"/api/lab/jobs/{response.json()['id']}"


def wait(server, path, until=lambda job: job["status"] not in ("waiting", "running")):
    while not until(job := server.http.get(path).json()):
        assert job["status"] in ("waiting", "running"), job
        time.sleep(0.1)
    return job


def lab_processes(server):
    parent = psutil.Process(server.process.pid)
    return [child for child in parent.children(recursive=True) if child.nice() == min(19, parent.nice() + 12)]

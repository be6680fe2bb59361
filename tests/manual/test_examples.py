"""The manual's examples run, each block in an empty folder with a copy of `examples/`."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from tests.support.manual import PAGES, ROOT, blocks, fenced, saved_files
from tests.support.server import Server

# The only lines that aren't run, by how they start.
NOT_RUN = {
    "python3 tools/check.py": "It runs these tests.",
    "python3 tools/start.py": "It installs into the checkout. tests/tools/test_start.py covers that.",
    "pip install ": "It changes the environment. tests/test_release.py installs into one of its own.",
    "docker ": "The tests have no container engine.",
    "caddy ": "It needs a public domain, and asks an outside service for a certificate.",
}
# Added to `serve`, since tests may use only loopback, and run side by side.
ON_LOOPBACK = "--host 127.0.0.1 --port 0 --no-browser"
# What the reader types at a game: the first move on the menu, then a resignation.
TYPED = "1\nresign\n"


def runnable(script):
    return [line for line in script.splitlines() if not line.startswith(tuple(NOT_RUN))]


@pytest.fixture(scope="module")
def used_site(tmp_path_factory):
    """The data folder of a stopped server, and the link of its one table."""
    server = Server(tmp_path_factory.mktemp("site"))
    link = server.open_table("throwdown", ["human", "casual"])["watch_url"]
    server.stop()
    return server.folder / "data", link


def readers_variables(script, request, data_folder):
    """Values for the variables that a reader would fill in. Only those that the script uses are made."""
    variables = {}
    if "$TABLE_LINK" in script or "tumbledown backup" in script:
        site, variables["TABLE_LINK"] = request.getfixturevalue("used_site")
        shutil.copytree(site, data_folder / "tumbledown")
    if "$DATABASE_URL" in script:
        variables["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
    if "$INVITATION" in script:
        table = request.getfixturevalue("server").open_table(
            "throwdown", ["human", "random"], dice=[4], rounds_to_win=1
        )
        variables["INVITATION"] = table["invite_url"]
        variables["PYTHONPATH"] = "examples"  # the page's last example went there
    if "$SCHEDULER" in script:
        variables["WORKER"] = "127.0.0.1"
        with socket.create_server(("127.0.0.1", 0)) as free:
            variables["SCHEDULER"] = f"tcp://127.0.0.1:{free.getsockname()[1]}"
    return variables


def greeted_address(shell, output):
    while "Ctrl-C" not in output.read_text():
        assert shell.poll() is None, output.read_text()
        time.sleep(0.05)
    return re.search(r"http://127\.0\.0\.1:\d+", output.read_text())[0]


@pytest.mark.parametrize(("page", "script"), [each for each in blocks("sh") if runnable(each.values[1])])
def test_shell_examples_run_and_print_what_they_say(page, script, request, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    (tmp_path / "tools").symlink_to(ROOT / "tools")
    for name, text in saved_files(page).items():
        (tmp_path / name).write_text(text)
    (typed := tmp_path / "typed.txt").write_text(TYPED)
    output = tmp_path / "output.txt"
    environment = os.environ | readers_variables(script, request, tmp_path / "data")
    environment |= {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "XDG_DATA_HOME": str(tmp_path / "data"),
    }
    script, serves = re.subn(
        r"^tumbledown serve[^#\n]*", rf"exec \g<0> {ON_LOOPBACK} ", "\n".join(runnable(script)), flags=re.M
    )

    with typed.open() as keys, output.open("w") as screen:
        shell = subprocess.Popen(
            ["bash", "-euc", script],
            cwd=tmp_path,
            env=environment,
            stdin=keys,
            stdout=screen,
            stderr=screen,
            start_new_session=True,
        )
    try:
        if serves:
            assert httpx.get(greeted_address(shell, output), timeout=60, trust_env=False).status_code == 200
            shell.terminate()
        assert shell.wait() == 0, output.read_text()
    finally:
        with suppress(ProcessLookupError):  # whatever it left running with `&`
            os.killpg(shell.pid, signal.SIGKILL)
        shell.wait()
    for promised in fenced(page, "output"):
        assert promised in output.read_text()


def test_each_excuse_is_needed():
    lines = [line for page in PAGES for script in fenced(page, "sh") for line in script.splitlines()]
    assert [start for start in NOT_RUN if not any(line.startswith(start) for line in lines)] == []


@pytest.mark.parametrize(("page", "code"), blocks("python"))
def test_python_examples_run_and_print_what_they_say(page, code, tmp_path):
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, cwd=tmp_path, check=False
    )
    assert done.returncode == 0, done.stderr
    for promised in re.findall(r"# prints (.*)", code):
        assert promised in done.stdout


@pytest.mark.parametrize(("page", "excerpt"), blocks("py"))
def test_excerpts_are_from_the_examples(page, excerpt):
    sources = [" ".join(file.read_text().split()) for file in (ROOT / "examples").rglob("*.py")]
    assert any(" ".join(excerpt.split()) in source for source in sources)

"""The scripts that install, each run in a folder of its own. Other machines and Pythons are imitated."""

import ast
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SCRIPTS = ["start.py", "check.py"]
LINUX = {"system": "Linux", "machine": "x86_64", "libc_ver": ("glibc", "2.28")}
MAC = {"system": "Darwin", "machine": "arm64", "mac_ver": ("12.0",)}


@pytest.fixture
def tools(tmp_path):
    """With no `requirements/` beside them, the scripts can't get far."""
    return shutil.copytree(ROOT / "tools", tmp_path / "tools")


def python(tools, code, path=""):
    """With nothing on the path, `check.py` can't reach apt."""
    env = os.environ | {"PATH": str(path)}
    command = [sys.executable, "-c", f"import platform, runpy, sys, sysconfig\n{code}"]
    return subprocess.run(command, cwd=tools, env=env, capture_output=True, text=True, check=False)


def refusal(tools, script, imitation):
    done = python(tools, f"{imitation}\nrunpy.run_path({script!r}, run_name='__main__')")
    assert (done.returncode, done.stdout) == (1, "")
    assert "Traceback" not in done.stderr
    assert not (tools.parent / ".venv").exists()
    return done.stderr


def machine(answers, build="linux-x86_64"):
    lines = [f"platform.{name} = lambda: {answer!r}" for name, answer in answers.items()]
    return "\n".join([*lines, f"sysconfig.get_platform = lambda: {build!r}"])


@pytest.mark.parametrize("script", SCRIPTS)
def test_an_old_python_is_told_so_before_it_reads_any_newer_code(tools, script):
    for file in tools.glob("*.py"):
        if file.name in (script, "require_python.py"):
            tree = ast.parse(file.read_text(), feature_version=(3, 4))
            assert not any(isinstance(node, ast.JoinedStr | ast.FunctionDef) for node in ast.walk(tree))
        else:
            file.write_text("raise TypeError")
    said = refusal(tools, script, "sys.version_info, sys.version = (3, 9, 6), '3.9.6 (default)'")
    assert said == "Tumbledown needs Python 3.11 or later. This is 3.9.6.\n"


@pytest.mark.parametrize("script", SCRIPTS)
@pytest.mark.parametrize(
    ("imitation", "said"),
    [
        (machine(MAC | {"machine": "x86_64"}), "an Intel Mac"),
        (machine(MAC | {"mac_ver": ("11.7.10",)}), "macOS 11.7.10"),
        (machine({"system": "Windows"}, "win-arm64"), "Windows on ARM"),
        (machine(LINUX | {"libc_ver": ("", "")}), "musl"),
        (machine(LINUX | {"libc_ver": ("glibc", "2.17")}), "glibc 2.17"),
        (machine(LINUX | {"machine": "riscv64"}), "Linux for riscv64"),
        (machine(LINUX | {"system": "FreeBSD"}), "FreeBSD"),
        ("sys.maxsize = 2**31 - 1", "a 32-bit Python"),
        ("platform.python_implementation = lambda: 'PyPy'", "the ordinary CPython"),
        ("sysconfig.get_config_var = lambda name: 1", "free-threaded"),
        ("sys.version_info = (3, 99, 0)", "need Python 3.11 to 3.1"),
    ],
)
def test_a_machine_with_no_wheels_is_refused_before_anything_is_installed(tools, script, imitation, said):
    assert said in refusal(tools, script, imitation)


@pytest.mark.parametrize(
    "imitation",
    [
        machine(LINUX),
        machine(LINUX | {"machine": "aarch64"}),
        machine(MAC),
        machine({"system": "Windows", "machine": "ARM64"}, "win-amd64"),
    ],
)
def test_a_supported_machine_is_let_through(tools, imitation):
    done = python(tools, f"{imitation}\nimport platforms\nplatforms.require_locked_wheels('dev')")
    assert (done.returncode, done.stderr) == (0, "")


def test_a_build_for_pip_is_refused_too(tools):
    interface = tools / "hatchling" / "builders" / "hooks" / "plugin" / "interface.py"
    interface.parent.mkdir(parents=True)
    interface.write_text("class BuildHookInterface: ...")
    intel = machine(MAC | {"machine": "x86_64"})
    done = python(tools, f"{intel}\nimport hatch_hook\nhatch_hook.PageHook().dependencies()")
    assert done.stderr.startswith("Tumbledown can't be installed on an Intel Mac")


def test_a_users_venv_with_uvicorn_and_no_pip_is_kept_and_gets_uv(tools):
    venv = tools.parent / ".venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    (venv / "bin" / "uvicorn").touch(0o755)
    code = "import environment\nenvironment.make_venv('run')\nenvironment.install_uv()"
    done = python(tools, code, Path(sys.executable).parent)
    assert done.returncode == 0, done.stderr
    assert (venv / "bin" / "uvicorn").exists()
    assert subprocess.check_output([venv / "bin" / "uv", "--version"]).startswith(b"uv ")


@pytest.mark.parametrize("fault", ["old", "gone"])
def test_a_venv_whose_python_will_not_do_is_put_aside(tools, fault):
    venv = tools.parent / ".venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    (venv / "mine").touch()
    (tools.parent / ".venv-old-1").mkdir()
    if fault == "old":
        [packages] = venv.glob("lib/*/site-packages")
        (packages / "old.pth").write_text("import sys; sys.version_info = (3, 9, 6)")
    else:
        (venv / "bin" / "python").unlink()
    done = python(tools, "import environment\nenvironment.make_venv('run')\nenvironment.make_venv('run')")
    assert done.stdout == "The Python in .venv won't do, so that folder is now .venv-old-2.\n"
    assert (tools.parent / ".venv-old-2" / "mine").exists()
    assert (venv / "bin" / "python").exists()


@pytest.mark.parametrize("how", ["become", "run"])
def test_ctrl_c_lets_the_command_finish_saving(tools, how):
    saves_slowly = """
import sys, time
try:
    print("ready", flush=True)
    time.sleep(60)
except KeyboardInterrupt:
    time.sleep(1)  # longer than `subprocess` waits before it kills
    print("saved")
"""
    code = f"import environment as e; e.WINDOWS = True; e.{how}({sys.executable!r}, '-c', {saves_slowly!r})"
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([sys.executable, "-c", code], cwd=tools, process_group=0, **options) as script:
        assert script.stdout.readline() == "ready\n"
        os.killpg(script.pid, signal.SIGINT)  # as a terminal does
        assert script.stdout.read() == "saved\n"
    assert script.returncode == 0

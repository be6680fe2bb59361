"""No container engine runs here, so this holds only that the files' commands are ones that `serve` takes."""

import json
import re
from pathlib import Path

import pytest
from typer.main import get_command

from tumbledown.cli.main import app

ROOT = Path(__file__).parents[2]


def dockerfile_command():
    return json.loads(re.search(r"^CMD (.*)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)[1])


def compose_command():
    return re.findall(r"^    - (serve|--.*)$", (ROOT / "compose.yaml").read_text(), re.MULTILINE)


@pytest.mark.parametrize("command", [dockerfile_command, compose_command])
def test_a_container_serves_at_the_port_that_caddy_asks(command):
    name, *options = command()
    given = get_command(app).commands[name].make_context(name, options).params
    assert (name, given["host"]) == ("serve", "0.0.0.0")
    assert f"server-1:{given['port']} " in (ROOT / "Caddyfile").read_text()

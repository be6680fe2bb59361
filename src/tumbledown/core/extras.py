"""Says how to install an optional part that is missing."""

import json
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import metadata, util
from urllib.parse import urlsplit

from tumbledown.core.errors import TumbledownError


class MissingExtra(TumbledownError, ImportError):
    pass


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    """Put this round the imports that an extra supplies."""
    try:
        yield
    except ModuleNotFoundError as error:
        need = f"This needs '{error.name}', from the extra '{extra}'."
        raise MissingExtra(f"{need} Install it with: {_install_command(extra)}") from None


def _install_command(extra: str) -> str:
    """Tumbledown isn't on PyPI, so an extra is installed from wherever this copy came from."""
    from urllib.request import url2pathname

    origin = json.loads(metadata.distribution("tumbledown").read_text("direct_url.json") or "{}")
    url = urlsplit(origin.get("url", ""))
    if "vcs_info" in origin:
        wanted = f"tumbledown[{extra}] @ git+{url.geturl()}@{origin['vcs_info']['commit_id']}"
    else:
        wanted = f"{url2pathname(url.path) if url.scheme == 'file' else 'PATH/TO/tumbledown'}[{extra}]"
    python = shlex.quote(sys.executable)
    pip = f"{python} -m pip install" if util.find_spec("pip") else f"uv pip install --python {python}"
    editable = " -e" if origin.get("dir_info", {}).get("editable") else ""
    return f"{pip}{editable} {shlex.quote(wanted)}"

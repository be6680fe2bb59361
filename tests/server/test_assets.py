import gzip
import json
import re
import sys
from pathlib import Path

import pytest

from tumbledown.server.web.page_routes import PAGE

ROOT = Path(__file__).parents[2]
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".woff2": "font/woff2"}
ASSETS = [
    file.relative_to(PAGE) for file in PAGE.glob("assets/**/*") if file.suffix not in ("", ".br", ".gz")
]


def test_every_asset_has_its_type_whatever_the_system_says(start_server, tmp_path):
    (wrong := tmp_path / "mime.types").write_text("text/plain js css svg woff2\n")
    (tmp_path / "sitecustomize.py").write_text(
        f"import mimetypes\nmimetypes.knownfiles[:] = [{str(wrong)!r}]"
    )
    server = start_server(env={"PYTHONPATH": str(tmp_path)}, python=sys.executable)
    served = {
        (asset.suffix, server.http.get(f"/{asset}").headers["content-type"].partition(";")[0])
        for asset in ASSETS
    }
    assert served == set(TYPES.items())


@pytest.mark.parametrize(
    ("accepted", "encoding", "suffix"),
    [
        ("gzip, deflate, br, zstd", "br", ".br"),
        ("gzip, deflate", "gzip", ".gz"),
        ("br;q=0, GZIP ; q=0.5", "gzip", ".gz"),
        ("br;q=0.0,gzip;q=0", None, ""),
        ("identity", None, ""),
        ("", None, ""),
    ],
)
def test_a_script_comes_in_the_smallest_encoding_that_is_accepted(server, accepted, encoding, suffix):
    script = max(ASSETS, key=lambda asset: (PAGE / asset).stat().st_size)
    with server.http.stream("GET", f"/{script}", headers={"Accept-Encoding": accepted}) as response:
        assert b"".join(response.iter_raw()) == (PAGE / f"{script}{suffix}").read_bytes()
    assert response.headers.get("content-encoding") == encoding
    assert response.headers["vary"] == "Accept-Encoding"
    assert "immutable" in response.headers["cache-control"]


def test_every_asset_but_the_fonts_is_compressed_by_the_build(server):
    for asset in ASSETS:
        if asset.suffix == ".woff2":
            assert "content-encoding" not in server.http.head(f"/{asset}").raise_for_status().headers
        else:
            assert gzip.decompress((PAGE / f"{asset}.gz").read_bytes()) == (PAGE / asset).read_bytes()
            assert (PAGE / f"{asset}.br").stat().st_size < (PAGE / asset).stat().st_size


def test_no_asset_is_where_a_browser_may_have_cached_the_wrong_type(server):
    assert {asset.parent for asset in ASSETS} == {Path("assets/2")}
    assert server.http.get("/").headers["cache-control"] == "no-cache"


def test_the_docs_name_the_browsers_that_the_page_is_built_for():
    [target] = re.findall(r"target: (\[.*\])", (ROOT / "web" / "vite.config.ts").read_text())
    built = dict(re.findall(r"([a-z]+)([\d.]+)", " ".join(json.loads(target))))
    promise = "built for Chrome {chrome}, Firefox {firefox}, Safari {safari} and later".format(**built)
    assert promise in (ROOT / "docs/host/limits.md").read_text()


def test_every_file_that_installs_the_page_is_served_and_never_kept_unchecked(server):
    files = [PAGE / "manifest.webmanifest", PAGE / "service-worker.js", *PAGE.glob("icons/*")]
    for file in files:
        response = server.http.get(f"/{file.relative_to(PAGE).as_posix()}")
        assert (response.content, response.headers["cache-control"]) == (file.read_bytes(), "no-cache")
    assert server.http.get("/service-worker.js/").headers["content-type"].startswith("text/javascript")

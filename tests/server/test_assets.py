import json
import re
from pathlib import Path

from tumbledown.server.web.page_routes import PAGE

ROOT = Path(__file__).parents[2]
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".woff2": "font/woff2"}
ASSETS = [file.relative_to(PAGE) for file in PAGE.glob("assets/**/*") if file.is_file()]


def test_every_asset_has_its_type_whatever_the_system_says(start_server, tmp_path):
    (wrong := tmp_path / "mime.types").write_text("text/plain js css svg woff2\n")
    (tmp_path / "sitecustomize.py").write_text(
        f"import mimetypes\nmimetypes.knownfiles[:] = [{str(wrong)!r}]"
    )
    server = start_server(env={"PYTHONPATH": str(tmp_path)})
    served = {
        (asset.suffix, server.http.get(f"/{asset}").headers["content-type"].partition(";")[0])
        for asset in ASSETS
    }
    assert served == set(TYPES.items())


def test_no_asset_is_where_a_browser_may_have_cached_the_wrong_type(server):
    assert {asset.parent for asset in ASSETS} == {Path("assets/2")}
    assert server.http.get("/").headers["cache-control"] == "no-cache"


def test_the_docs_name_the_browsers_that_the_page_is_built_for():
    [target] = re.findall(r"target: (\[.*\])", (ROOT / "web" / "vite.config.ts").read_text())
    built = dict(re.findall(r"([a-z]+)([\d.]+)", " ".join(json.loads(target))))
    promise = "built for Chrome {chrome}, Firefox {firefox}, Safari {safari} and later".format(**built)
    assert promise in (ROOT / "docs" / "limits.md").read_text()

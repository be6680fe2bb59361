import json
from types import SimpleNamespace

import pytest

from tumbledown.core.extras import MissingExtra, needing_extra


@pytest.mark.parametrize(
    ("origin", "says"),
    [
        ({"url": "file:///games/td", "dir_info": {"editable": True}}, "-e '/games/td[rl]'"),
        ({"url": "file:///td", "vcs_info": {"commit_id": "abc1"}}, "'tumbledown[rl] @ git+file:///td@abc1'"),
    ],
)
def test_a_missing_extra_is_installed_from_the_same_source_and_commit(monkeypatch, origin, says):
    installed = SimpleNamespace(read_text=lambda _: json.dumps(origin))
    monkeypatch.setattr("importlib.metadata.distribution", lambda _: installed)
    with pytest.raises(MissingExtra) as error, needing_extra("rl"):
        raise ModuleNotFoundError(name="pettingzoo")
    assert str(error.value).endswith(says)

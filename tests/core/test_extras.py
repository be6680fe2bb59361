import pytest

from tumbledown.core.extras import MissingExtra, needing_extra


def test_a_missing_extra_says_how_to_install_it():
    with pytest.raises(MissingExtra) as error, needing_extra("rl"):
        raise ModuleNotFoundError(name="pettingzoo")
    assert str(error.value) == (
        "This needs 'pettingzoo', from the extra 'rl'. "
        'In a clone of Tumbledown, install it with: pip install ".[rl]"'
    )

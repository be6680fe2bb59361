import sys

from tumbledown.core.deferred_import import deferring_import


def test_the_real_module_loads_on_first_use(monkeypatch):
    monkeypatch.delitem(sys.modules, "colorsys", raising=False)
    with deferring_import("colorsys"):
        import colorsys
    assert "colorsys" not in sys.modules
    assert colorsys.rgb_to_hsv is sys.modules["colorsys"].rgb_to_hsv


def test_a_module_that_is_loaded_already_is_left_alone():
    with deferring_import("sys"):
        import sys as again
    assert again is sys.modules["sys"] is sys

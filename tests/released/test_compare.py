import pytest

from tests.released.compare import differences

RELEASED = {"view": {"dice": [4, 6], "open": True}, "text": "Ada rolled."}


def test_an_added_field_is_no_difference():
    today = {"view": {"dice": [4, 6.0], "open": True, "cost": 1}, "text": "Ada rolled.", "text_data": {}}
    assert list(differences(RELEASED, today)) == []


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ({"view": {"dice": [4, 6]}}, "/view/open is gone"),
        ({"view": {"dice": [4, 6], "open": 1}}, "/view/open was True"),
        ({"view": {"dice": [4, 8], "open": True}}, "/view/dice/1 was 6"),
        ({"view": {"dice": [4, 6, 8], "open": True}}, "/view/dice had 2 items"),
        ({"text": {"id": "rolled"}}, "/text was 'Ada rolled.'"),
    ],
)
def test_any_other_change_is_named_by_its_place(change, place):
    [found] = differences(RELEASED, RELEASED | change)
    assert found.startswith(place)

"""JSON values in a row, and the changes that the server would send for them."""

from typing import Any

from tumbledown.server.tables.changes import change_between


def cases() -> dict[str, Any]:
    lists: list[Any] = [
        [1, 2, 3],
        [1, 3],
        [1, 1, 3, 3],
        [1, 1, 1, 3, 3],
        [],
        [[1], {"a": 2}],
        [[1, 2], {"a": 3}],
    ]
    values: list[Any] = [{"same": [0], "list": each} for each in lists]
    values += [values[-1], {"other": None}, {"other": {"a": "b"}}, {"other": 4}]
    return {"values": values, "changes": list(map(change_between, [None, *values], values))}

"""Steps that every test of the page needs."""

import json


def sit_down(page, server, game, players, *, seats=None, query="", **rules):
    """Opens a table, and shows it to its host, who holds `seats` (by default, every person's)."""
    table = server.open_table(game, players, **rules)
    if seats is None:
        seats = [seat for seat, player in enumerate(players) if player == "human"]
    tokens = [server.claim(table, seat) for seat in seats]
    held = {
        "id": table["id"],
        "game": game,
        "tokens": tokens,
        "hostToken": table["host_token"],
        "seats": seats,
    }
    key, value = json.dumps(f"tumbledown.v1.table.{table['id']}"), json.dumps(json.dumps(held))
    page.add_init_script(f"if (location.host) localStorage[{key}] ??= {value}")
    page.goto(f"{server.url}/t/{table['id']}{query}")
    return table


def settled(page, at_least=0):
    """Waits until the page has shown this step and has nothing left to show. Gives the step."""
    found = page.wait_for_function(
        """least => {
            const { step, busy } = document.querySelector('.table')?.dataset ?? {};
            return busy === 'false' && Number(step) >= least && step;
        }""",
        arg=at_least,
        polling=50,
    )
    return int(found.json_value())

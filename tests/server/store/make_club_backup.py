"""Made `club-backup.zip`, whose database has version 4, and `club-keys.json`. They are never made again."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.server.club.tournaments.hosting import Hosted
from tests.support.client import Client
from tests.support.club import Member, beat, eventually, move_each
from tests.support.database import execute
from tests.support.server import Server
from tumbledown.server.store.backup.site import back_up

HERE = Path(__file__).parent

if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        server, data = Server(Path(folder)), Path(folder, "data")
        ada, bo, cy = (Member(server, name, exact=True) for name in ("Ada", "Bo 大砲", "Cy"))
        beat(Client, ada, bo)
        late = ada.challenge(bo, rated=True, days=1)
        move_each(Client(server, late, ada.key))
        execute(data, "UPDATE tables SET due_at = 0 WHERE id = ?", late)
        server.stop()
        server.start()
        eventually(lambda: len(ada.results()) == 2)
        table = cy.do("POST", "/api/tables", {"game": "throwdown", "players": ["human", "casual"]})
        cy.do("POST", f"/api/tables/{table['id']}/seats", {"invite": table["invite"]})
        cy.seek(days=2)
        ada.do("POST", "/api/me/blocks", {"name": cy.name})
        ada.do("POST", "/api/me/progress", {"offered": ["throwdown"]})
        ada.do("POST", "/api/me/links")
        ada.get("/api/me/push")
        Hosted(server, ada, bo, name="Cup")
        keys = {"ada": ada.key, "recovery": ada.recovery, "cy": cy.key, "forfeit": late, "open": table["id"]}
        (HERE / "club-keys.json").write_text(json.dumps(keys, indent=1) + "\n")
        server.stop()
        back_up(data, HERE / "club-backup.zip", overwrite=False)

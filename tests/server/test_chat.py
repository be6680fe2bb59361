"""Muting a spectator."""

SECRET = "a-browsers-own-secret"


def test_the_host_mutes_one_spectator_for_the_series_and_can_undo_it(start_server, seat_people, connect):
    server = start_server()
    table, host, guest = seat_people(server)
    loud, other = connect(server, table["id"], viewer=SECRET), connect(server, table["id"])
    loud.command("say", text="noise")
    guest.command("say", seat=1, text="hello")
    assert guest.command("mute", number=1)["rule"] == "host-only"
    assert host.command("mute", number=2)["rule"] == "mute"
    assert host.command("mute", number=1)["type"] == "ack"
    assert (host.welcome["muted_lines"], loud.command("say", text="more")["rule"]) == ([1], "muted")
    assert other.command("say", text="thanks")["type"] == "ack"
    assert SECRET not in str(host.frames + other.frames)
    host.command("resign", seat=0)
    host.command("rematch")

    server.kill()
    server.start()
    for table_id in (table["id"], host.table["rematch"]):
        assert connect(server, table_id, viewer=SECRET).command("say", text="again")["rule"] == "muted"
    connect(server, table["id"], table["host_token"]).command("mute", number=1, muted=False)
    assert connect(server, table["id"], viewer=SECRET).command("say", text="sorry")["type"] == "ack"


def test_a_new_secret_from_the_same_address_is_still_muted(server, seat_people, connect):
    table, host, _ = seat_people(server)

    def spectator(address):
        return connect(server, table["id"], additional_headers={"X-Forwarded-For": address})

    spectator("192.0.2.1").command("say", text="noise")
    host.command("mute", number=1)
    assert spectator("192.0.2.1").command("say", text="more")["rule"] == "muted"
    assert spectator("192.0.2.2").command("say", text="hello")["type"] == "ack"


def test_a_mute_reaches_a_rematch_that_is_open_already(server, seat_people, connect):
    table, host, _ = seat_people(server)
    connect(server, table["id"], viewer=SECRET).command("say", text="noise")
    host.command("resign", seat=0)
    host.command("rematch")
    loud = connect(server, host.table["rematch"], viewer=SECRET)
    host.command("mute", number=1)
    assert loud.command("say", text="more")["rule"] == "muted"
    host.command("mute", number=1, muted=False)
    assert loud.command("say", text="sorry")["type"] == "ack"

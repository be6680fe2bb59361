from tests.audience.twitch.scripted import privmsg
from tests.support.database import execute, refusing


def test_coins_pledges_and_settings_survive_a_kill(start_server, market_env, open_stream, twitch):
    server = start_server(env=market_env)
    stream = open_stream(server, audience="simulated")
    host, ann = stream.host(), stream.viewer("Ann 大砲", 1)
    ann.do("pledge", item="boots")
    assert stream.end_round() == [[1, "boots"]]
    host.do("set-item", item="boat", enabled=False, price=3)
    host.do("set-channel", channel="castle")
    twitch.accept().admit().send(privmsg("!knights buy wall 5", name="Bo"))
    host.until(lambda: host.stock("anywhere-wall")["pledged"] == [5, 0])
    ann.do("pledge", item="cannon", coins=8)
    server.kill()

    server.start()
    stream.sit()
    ann = stream.viewer("Ann 大砲")
    assert (ann.purse["side"], ann.purse["coins"], ann.board["simulated"]) == (1, 13, False)
    assert (ann.stock("cannon")["pledged"], ann.stock("boots")["pledged"]) == ([0, 8], [0, 0])
    assert (ann.stock("boat")["state"], ann.board["deliveries"][0]["backers"]) == ("disabled", ["Ann 大砲"])
    twitch.accept().admit().send(privmsg("!buy wall", name="Bo"))
    ann.until(lambda: ann.notices() == ["Bo put 7 toward Anywhere Wall"])
    assert stream.end_round() == [[1, "boots"], [0, "anywhere-wall"]]


def test_a_pledge_that_cannot_be_stored_costs_nothing(stream):
    ann = stream.viewer("Ann", 0)
    with refusing(stream.server.place, "viewers", f"NEW.table_id = '{stream.id}'"):
        assert ann.command("pledge", item="cannon")["rule"] == "storage"
    assert ann.do("pledge", item="cannon", coins=20)["coins"] == 20
    ann.until(lambda: ann.stock("cannon")["pledged"] == [20, 0])


def test_a_purchase_and_its_payment_are_stored_together_or_not_at_all(stream):
    stream.viewer("Ann", 0).do("pledge", item="cannon")
    data, failures = stream.server.folder / "data", stream.server.log().count("failed")
    # The payment is written first, so refusing the move is what could leave it behind.
    with refusing(data, "steps", f"NEW.table_id = '{stream.id}' AND NEW.step = 2"):
        stream.player.act({"type": "end-round"})
        while stream.server.log().count("failed") == failures:
            stream.player.sync()
            stream.host().do("find")
        [(state,)] = execute(data, "SELECT state FROM shops WHERE table_id = ?", stream.id)
        assert b'"paid":[{"side":0,"item":"cannon","coins":15' in state
    stream.player.until(lambda: stream.view["round"] == 2)
    assert stream.view["bought"] == [[0, "cannon"]]
    assert stream.end_round() == [[0, "cannon"]]

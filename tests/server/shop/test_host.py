def test_pausing_disabling_and_pricing(stream):
    host, ann = stream.host(), stream.viewer("Ann", 0)
    ann.do("pledge", item="cannon", coins=5)
    host.do("set-item", item="cannon", price=5)
    host.do("set-item", item="boat", enabled=False)
    assert ann.command("pledge", item="boat")["rule"] == "disabled"
    host.do("set-shop", paused=True)
    assert ann.command("pledge", item="boots")["rule"] == "paused"
    ann.until(lambda: ann.board["paused"])
    assert (ann.stock("boat")["state"], ann.stock("cannon")["price"]) == ("disabled", 5)
    assert stream.end_round() == []
    host.do("set-shop", paused=False)
    assert stream.end_round() == [[0, "cannon"]]
    assert "from 1 to 999" in host.command("set-item", item="cannon", price=0)["message"]
    host.until(lambda: {"enabled": True, "price": 5, "usual_price": 15} in host.controls["items"])


def test_a_muted_viewer_can_do_nothing_and_is_named_nowhere(stream):
    host, troll = stream.host(), stream.viewer("Troll", 0)
    stream.viewer("Ann", 1)
    troll.do("pledge", item="boots")
    stream.end_round()
    host.until(lambda: host.board["deliveries"])
    assert [viewer["name"] for viewer in host.do("find")["viewers"]] == ["Troll", "Ann"]
    [found] = host.do("find", name="@TRO")["viewers"]
    host.do("mute", viewer=found["id"])
    assert troll.command("join", side=1, name="Angel")["rule"] == "muted"
    host.until(lambda: "Troll" not in str(host.board))
    assert host.do("find")["muted"] == [found | {"muted": True}]
    host.do("mute", viewer=found["id"], muted=False)
    assert troll.do("pledge", item="boots")


def test_a_wrong_token_makes_no_host(stream):
    pretender = stream.watch(host=stream.table["invite"])
    assert pretender.controls is None
    assert pretender.command("find")["rule"] == "host-only"


def test_a_locked_table_admits_its_overlay_and_its_viewers_and_nobody_new(stream):
    key = stream.host().controls["overlay_url"].partition("#key=")[2]
    stream.viewer("Ann", 0)
    undecided = stream.viewer("Bo")
    stream.player.command("lock", locked=True)
    assert stream.watch().greeting["rule"] == stream.watch(key="é").greeting["rule"] == "locked"
    assert stream.viewer("Cy").greeting["rule"] == undecided.command("join", side=0)["rule"] == "locked"
    assert stream.viewer("Ann").do("pledge", item="boots")
    overlay = stream.watch(key=key)
    assert overlay.command("find")["rule"] == "host-only"

import pytest

from tumbledown.server.names import distinct_name, tidy_name


@pytest.mark.parametrize(
    "blank",
    [
        "\u2800",
        "\u3164\u3164",
        "\u200b",
        "\u00ad \u200d",
        "\ufe0f",
        "\u0301",
        "\uffa0",
        "\U000e0041",
        "\ufff0",
        "\U000e0080",
    ],
)
def test_a_name_that_would_not_show_is_no_name(blank):
    assert tidy_name(blank) == ""


@pytest.mark.parametrize("name", ["Zoë", "大砲", "مرحبا", "👩‍👩‍👧", "❤️", "नमस्ते", "_"])
def test_a_name_in_any_script_is_kept(name):
    assert tidy_name(name) == distinct_name(name, ["Zoe", "Ada"]) == name


@pytest.mark.parametrize(
    "twin",
    ["Ada", "ADA", "A\u00adda", "Ad\u200ba", "A da", "Ada\ufe0f", "Аdа", "Ａｄａ", "Ada\u034f", "A\u2065da"],
)
def test_a_name_that_looks_like_another_gets_a_number(twin):
    assert distinct_name(twin, ["Ada", "Ada (2)"]) == f"{twin} (3)"


def test_a_number_fits_within_the_longest_name():
    assert distinct_name("x" * 40, ["x" * 40]) == "x" * 36 + " (2)"


def test_nobody_at_a_table_shares_a_name_with_a_player_a_bot_or_a_side(server, connect):
    table = server.open_table("brick-battles", ["human", "casual", "human", "human"], map="skirmish")
    for seat, name in {3: "casual bot", 0: "Future Knights 2", 2: "\u2800"}.items():
        server.claim(table, seat, name)
    watcher = connect(server, table["id"])
    names = [seat["name"] for seat in watcher.table["seats"]]
    assert names == ["Future Knights 2 (2)", "Casual bot", "Future Knights 2", "casual bot (2)"]
    watcher.command("say", text="hello", name="Casual\u00a0bot")
    assert watcher.frames[-2]["name"] == "Casual bot (3)"


def test_whoever_sat_first_keeps_the_name(server):
    table = server.open_table("throwdown", ["human", "human"])
    for seat in (1, 0):
        server.claim(table, seat, "Ada")
    seats = server.http.get(f"/api/tables/{table['id']}").json()["seats"]
    assert [seat["name"] for seat in seats] == ["Ada (2)", "Ada"]

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.audience.shops import SHOP
from tumbledown.audience.commands import Buy, ChatCommandParser, Join, ShowCoins, ShowShop, Unclear

COMMANDS = ChatCommandParser(SHOP)
MEANINGS = {
    Join(0): [
        "!knights",
        "!KNIGHT",
        " ! knights ",
        "!knigths",
        "!nights",
        "!Future Knights",
        "!join knights",
        "!knights can win",
        "!knights!!!",
        "！ｋｎｉｇｈｔｓ",
    ],
    Join(1): [
        "!vampires",
        "!vampire",
        "!vamps",
        "!vamp",
        "!ninjas",
        "!vampiers",
        "!join vamp",
        "!vampires \U000e0000",
    ],
    Buy("boots", another=True): ["!buy another boots", "!buy more boots", "!boots again"],
    Buy("boots", None, 0, another=True): ["!knights another boots"],
    Buy("boots"): [
        "!buy boots",
        "!BUY   Boots",
        "!buy boot",
        "!buy boost",
        "!buy bots",
        "!byu boots",
        "!buyboots",
        "!boots",
        "!buy can I have boots?",
        "!buy boots \u034f",
        "!buy bo\U000e0000ots",
        "!buy\tboots",
        "!buy 2 boots",
        "!by boots",
    ],
    Buy("boat"): ["!buy boat", "!buy boats", "!buy a boat please", "!buy baot", "!purchase boat"],
    Buy("cannon"): ["!buy cannon", "!buy canon", "!buy cannons", "!buy cañon", "!buy can", "!buy 1 cannon"],
    Buy("extra-strike"): [
        "!buy extra artillery strike",
        "!buy strike",
        "!buy artilery",
        "!buy art",
        "!buy shot",
    ],
    Buy("anywhere-wall"): ["!buy wall", "!buy walls", "!buy anywhere-wall", "!buy any where wall"],
    Buy("extra-henchman"): ["!buy henchmen", "!buy hench", "!buy extra_henchman", "!buy extra henchmen"],
    Buy("extra-soldier"): ["!buy soldiers", "!buy solider", "!buy extra solider", "!extra soldier"],
    Buy("atomic-bomb"): [
        "!buy atomic bomb",
        "!buy AtomicBomb",
        "!buy nuke",
        "!nuke",
        "!buy bomb",
        "!buy atom",
    ],
    Buy("boots", 5): ["!buy boots 5", "!pledge 5 boots", "!buy 5 coins of boots", "!boots 5"],
    Buy("boots", -5): ["!buy boots -5"],
    Buy("boots", None, 1): [
        "!buy boots for the vampires",
        "!vampires boots",
        "!vampires !buy boots",
        "!buy vamps boots",
    ],
    ShowShop(): ["!shop", "!Shop", "!shpo", "!prices", "!buy"],
    ShowCoins(): ["!coins", "!coin"],
    Unclear(): ["!buy extra", "!buy a pony", "!buy 5"],
    None: [
        "buy boots",
        "go !knights",
        "!",
        "",
        "!discord",
        "!boost",
        "!bot",
        "!bye",
        "!bye all",
        "!lights",
        "!uptime",
        "!join",
        "!can",
    ],
}


@pytest.mark.parametrize("meaning", MEANINGS, ids=repr)
def test_commands_as_people_type_them(meaning):
    typed = MEANINGS[meaning]
    assert {text: COMMANDS.parse(text) for text in typed} == dict.fromkeys(typed, meaning)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.sampled_from(["!", "!buy ", "!buy boots ", "!knights "]),
    st.text("bootsknig!5-９ \t\0ñ\u034f\U000e0000\ud800²"),
)
def test_any_text_gives_a_command_of_this_shop_or_none(start, text):
    command = COMMANDS.parse(start + text)
    assert not isinstance(command, Buy) or command.item in {item.id for item in SHOP.items}

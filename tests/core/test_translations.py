"""Each translation matches the English, and the check finds each kind of fault."""

import re

import pytest

from tools.translations import Catalogues, faults, same_as_english
from tumbledown.audience.commands import Buy, ChatCommandParser, Join, ShowCoins, ShowShop
from tumbledown.core.catalogues import ENGLISH, catalogue_files, languages
from tumbledown.core.languages import worded
from tumbledown.core.messages import message
from tumbledown.core.registry import all_games
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.shop import shop_under

all_games()  # loading a game adds its catalogues
ORIGINAL = """
a-title = Towers
a-went = { $who } went { $way ->
    [back] back
   *[on] on
  }.
    .screen = { $who } went.
a-players = { LIST($players) }
"""
RIGHT = """
a-title = Türme
    .dative = Türmen
a-went = { ATTRIBUTE($who, name: "dative") } ging { $way ->
    [back] zurück
   *[on] vor
  }.
    .screen = { $who } ging.
a-players = { LIST($players) }
"""


@pytest.fixture(scope="module")
def english():
    return Catalogues(catalogue_files(ENGLISH))


@pytest.fixture
def catalogues(tmp_path):
    def read(**sources):
        for name, source in sources.items():
            (tmp_path / name).write_text(source, encoding="utf-8")
        return Catalogues({name: tmp_path / name for name in sources})

    return read


@pytest.mark.parametrize("language", sorted(languages() - {ENGLISH}))
def test_a_language_has_every_message_with_its_arguments_and_no_english_sentence(english, language):
    translated = Catalogues(catalogue_files(language))
    assert list(faults(english, translated)) == []
    sentence = re.compile(r"as in English: .*?(\b[a-z]{2,} ){3}")
    assert list(filter(sentence.search, same_as_english(english, translated))) == []


@pytest.mark.parametrize("language", sorted(languages()))
def test_each_chat_command_means_what_it_says_beside_the_english(language):
    shop = shop_under(BrickBattlesRules())
    parser = ChatCommandParser(shop, (language,))

    def words(text):
        return [
            word
            for each in (language, ENGLISH)
            for word in (worded(text, each), *worded(text, each, "also").split(","))
            if word
        ]

    def verbs(key):
        return words(message(f"shop-command-{key}"))

    meanings = [(word, ShowShop()) for word in verbs("shop")] + [
        (word, ShowCoins()) for word in verbs("coins")
    ]
    meanings += [(f"{word} 5 cannon", Buy("cannon", 5)) for word in verbs("pledge")]
    meanings += [(f"buy {word} cannon", Buy("cannon", another=True)) for word in verbs("another")]
    for number, side in enumerate(shop.sides):
        meanings += [
            (f"{verb} {word}", Join(number)) for verb in ("", *verbs("join")) for word in words(side.typed)
        ]
    for item in shop.items:
        meanings += [
            (f"{verb} {word}", Buy(item.id)) for verb in ("", *verbs("buy")) for word in words(item.typed)
        ]
    assert [
        (typed, parser.parse(f"!{typed}")) for typed, meant in meanings if parser.parse(f"!{typed}") != meant
    ] == []


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("a-players = { LIST($players) }", "", "a-players is missing"),
        ("a-players =", "a-more = mehr\na-players =", "a-more isn't in English"),
        ("a-players =", "a-players = { LIST($players) }\na-players =", "a-players is there twice"),
        ("    .screen = { $who } ging.\n", "", "a-went.screen is missing"),
        (".dative", ".datvie", "a-title.datvie isn't in English, and no message asks for it"),
        ("{ $who } ging.", "{ $who } ging { $wer }.", "a-went.screen: it isn't given $wer"),
        ("{ $who } ging.", "Er ging.", "a-went.screen: it doesn't show $who"),
        ("LIST($players)", "$players", "a-players: $players is a list, and needs LIST or JOIN"),
        ("{ $who } ging.", "{ JOIN($who) } ging.", "a-went.screen: $who isn't a list"),
        ("[back]", "[hinten]", "a-went: $way has no [back]"),
        ("{ $who } ging.", "{ UPPER($who) } ging.", "a-went.screen: there is no function UPPER"),
        ("ging.", "ging { a-far }.", "a-went.screen: there is no a-far"),
        ("ging.", "ging { a-went.screen }.", "a-went.screen: a-went.screen refers to itself"),
        ("ging.", "ging { b-far }.", "a-went.screen: b-far may not be loaded with it"),
        ("ging.", "ging { -far }.", "a-went.screen: -far is a term: use a message's attribute"),
        ("a-players =", "}\na-players =", "Expected an entry start, in: }"),
    ],
)
def test_a_fault_is_named(catalogues, right, wrong, fault):
    original = catalogues(a=ORIGINAL, b="b-far = far")
    assert list(faults(original, catalogues(a=RIGHT, b="b-far = weit"))) == []
    assert list(faults(original, catalogues(a=RIGHT.replace(right, wrong), b="b-far = weit"))) == [
        f"a.ftl: {fault}"
    ]


def test_files_must_match_and_what_is_still_english_is_listed(catalogues):
    original = catalogues(a=ORIGINAL, b="b-far = far")
    translated = catalogues(a=RIGHT.replace("ging.", "went."), c="c-far = weit")
    assert list(faults(original, translated)) == ["b.ftl: is missing", "c.ftl: isn't in English"]
    assert list(same_as_english(original, translated)) == ["a.ftl: a-went.screen is as in English: went."]

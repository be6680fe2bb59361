import pickle

import pytest

from tools.catalogues import message_arguments
from tumbledown.core.errors import Illegal, Invalid, Refusal
from tumbledown.core.fluent_bundles import format_with_bundle
from tumbledown.core.fluent_templates import template_of
from tumbledown.core.formatting import format_english
from tumbledown.core.messages import english, message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (message("shop-has-coins", coins=1), "has 1 coin"),
        (message("shop-has-coins", coins=1200), "has 1,200 coins"),
        (message("match-seat-count", game="Go", counts=(2,), seats=3), "Go takes 2 players, not 3."),
        (
            message("match-seat-count", game="Go", counts=(2, 4, 6), seats=3),
            "Go takes 2, 4 or 6 players, not 3.",
        ),
        (message("match-resigned", name=message("match-bot", bot="sly")), "Sly bot resigned."),
        (message("match-resigned", name="{ $name } <b>"), "{ $name } <b> resigned."),
        ("{ match-over }", "{ match-over }"),
    ],
)
def test_the_catalogue_does_plurals_lists_and_numbers_and_leaves_names_alone(text, words):
    assert english(text) == words


def test_a_name_of_any_length_can_be_told():
    assert english(message("match-resigned", name="x" * 10_000)) == "x" * 500 + " resigned."


@pytest.mark.parametrize(
    "text", [message("nowhere-to-be-found"), message("match-lost"), message("match-resigned")]
)
def test_a_missing_message_or_argument_is_a_fault(text):
    with pytest.raises(LookupError):
        english(text)


@pytest.mark.parametrize("kind", [Invalid, Illegal, Refusal])
def test_an_error_keeps_its_message_across_processes_and_reads_as_english(kind):
    names = () if kind is Invalid else ("over",)
    error = pickle.loads(pickle.dumps(kind(*names, message("match-over"))))
    assert (error.text, error.args) == (message("match-over"), (*names, "The match is over."))
    assert str(error).startswith("The match is over.")


@pytest.fixture(scope="module")
def simple():
    return {each: names for each, names in message_arguments().items() if template_of(each) is not None}


@pytest.mark.parametrize("value", [0, 7, -1234567, 2.0, 0.5, 1234.56789, "{ text }"])
def test_a_simple_message_reads_as_fluent_itself_would_word_it(simple, value):
    assert len(simple) > 500
    for message_id, names in simple.items():
        args = dict.fromkeys(names, value)
        assert format_english(message_id, args) == format_with_bundle(message_id, args)

import pytest

from tumbledown.audience.twitch.settings import ChatServer, channel_name
from tumbledown.core.errors import Invalid


@pytest.mark.parametrize(
    "typed",
    [
        "brick_tv",
        " #Brick_TV ",
        "@brick_tv",
        "twitch.tv/brick_tv",
        "https://www.twitch.tv/Brick_TV/",
        "https://m.twitch.tv/brick_tv/videos?filter=all#top",
        "https://www.twitch.tv/popout/brick_tv/chat?popout=",
        "https://www.twitch.tv/moderator/brick_tv",
        "https://dashboard.twitch.tv/u/brick_tv/stream-manager",
        "https://player.twitch.tv/?channel=brick_tv&parent=example.com",
    ],
)
def test_a_channel_by_name_or_address(typed):
    assert channel_name(typed) == "brick_tv"


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "two words",
        "a,b",
        "a\r\nPRIVMSG #a :hi",
        "x" * 26,
        "https://example.com/brick_tv",
        "https://nottwitch.tv/brick_tv",
        "https://twitch.tv/",
        "https://twitch.tv/videos/123",
        "https://[/",
    ],
)
def test_what_is_not_a_channel(typed):
    with pytest.raises(Invalid, match="isn't a Twitch channel"):
        channel_name(typed)


def settings(**values):
    return ChatServer.from_environment({f"TUMBLEDOWN_TWITCH_{key.upper()}": values[key] for key in values})


def test_the_operators_settings():
    assert settings() == ChatServer("irc.chat.twitch.tv", 6697, tls=True)
    assert settings(server="127.0.0.1:7000") == ChatServer("127.0.0.1", 7000, tls=True)
    assert settings(server="irc://[::1]") == ChatServer("::1", 6667, tls=False)
    with_token = settings(token=" oauth:s3cret\n", login="Brick_TV")
    assert (with_token.token, with_token.login) == ("s3cret", "brick_tv")
    assert "s3cret" not in repr(with_token)


@pytest.mark.parametrize(
    ("values", "fault"),
    [
        ({"server": "oauth:s3cret"}, "SERVER must be"),
        ({"server": "wss://chat.example"}, "SERVER must be"),
        ({"token": "s3cret\r\nJOIN #x"}, "one word"),
        ({"token": "s3cret", "server": "irc://chat.example"}, "only over TLS"),
        ({"login": "oauth:s3cret"}, "LOGIN must be"),
    ],
)
def test_bad_settings_are_named_but_not_quoted(values, fault):
    with pytest.raises(Invalid, match=fault) as caught:
        settings(**values)
    assert "s3cret" not in str(caught.value)

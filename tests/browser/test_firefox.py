"""From the home page to real moves in each game, in Firefox, by touch, with the 3D table drawn."""

from contextlib import closing

import pytest

from tests.support.firefox import Firefox

# Collects the type of each action that the server accepts from the page.
NOTE_MOVES = """
    window.moves = [];
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (frame) {
        const { id, action } = JSON.parse(frame);
        this.addEventListener('message', ({ data }) => {
            const answer = typeof data === 'string' && JSON.parse(data);
            if (action && answer.type === 'ack' && answer.id === id) moves.push(action.type);
        });
        send.call(this, frame);
    };
"""


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with closing(Firefox(tmp_path_factory.mktemp("firefox"), touch=True)) as running:
        yield running


@pytest.fixture(scope="module")
def page(firefox):
    page = firefox.new_page(360, 640)
    page.add_init_script(NOTE_MOVES)
    return page


@pytest.fixture(autouse=True)
def no_errors(firefox):
    firefox.errors.clear()
    yield
    assert not firefox.errors


def start(page, server, title):
    page.goto(server.url)
    page.press("button", f"Play {title}")
    page.press("button", "Start the game")
    page.wait_for("() => document.querySelector('.stage canvas')?.dataset.atRest")


def moves(page, count):
    return page.wait_for("count => moves.length >= count && moves", count)


def test_topple_towers_builds_and_flicks_with_a_drag(page, server):
    start(page, server, "Topple Towers")
    page.press(".tt-build")
    moves(page, 1)
    page.press(".tt-bomb")
    page.middle(".tt-bomb", "Flick")
    page.drag((180, 300), (182, 340), (184, 380))
    assert moves(page, 2) == ["build", "flick"]


def test_throwdown_attacks(page, server):
    start(page, server, "Throwdown")
    page.press(".duel-die")
    page.press(".duel-space", "Attack")
    page.press(".duel-confirm", "Attack with")
    assert moves(page, 1) == ["play"]


def test_brick_battles_sets_up_and_ends_a_turn(page, server):
    start(page, server, "Brick Battles")
    # A tap does nothing while the bot's own set-up is being shown.
    page.wait_for("() => document.querySelector('[data-busy=false] .bb-team.side-1:not(.acting)')?.tagName")
    for words in ("Quick set-up", "Place the rest", "End turn", "Yes, end turn"):
        page.press(".bb button", words)
    assert moves(page, 2) == ["quick-set-up", "end-turn"]

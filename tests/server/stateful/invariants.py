"""What must hold, whatever the order and however slow the machine. Each failure names its invariant."""

import json

import msgspec

from tumbledown.core.record import parse_record
from tumbledown.match.match import parse_action
from tumbledown.match.replay import replay
from tumbledown.server.seating import hashed


def check_frame(visitor, frame):
    series, table = visitor.series, visitor.at
    if frame["type"] == "welcome":
        extra = set(frame["seats"]) - visitor.seats
        assert not (extra and any(p.removed for p in visitor.people)), f"A removed token works: {visitor}"
        assert not extra, f"Two owners: {visitor} was given {extra}"
        assert frame["host"] == visitor.host, f"Two owners: {visitor} has host={frame['host']}"
        if frame["invite_url"]:
            seats = frame["table"]["seats"]
            may_fill = frame["seats"] and table.place and not all(seat["taken"] for seat in seats)
            assert visitor.host or may_fill, f"A secret leaks: an invitation, to {visitor}"
            series.invites.add(frame["invite_url"].partition("=")[2])
            frame = frame | {"invite_url": None}
    check_shown(series, table, visitor.seats, frame)
    if "table" in frame:
        check_info(table, frame["table"])
    if frame["type"] == "update":
        check_update(series, table, visitor.seats, frame)


def check_shown(series, table, seats, body):
    text = json.dumps(body)
    tokens = [series.host_token, *(person.token for person in series.people)]
    for secret in (*tokens, *map(hashed, tokens), *series.invites):
        assert secret not in text, f"A secret leaks: a token or an invitation, in {text}"
    for line in body.get("chat", [body] if body.get("type") == "chat" else []):
        if (readers := series.team_lines.get(line["text"])) is not None:
            assert readers in {(table, seat % 2) for seat in seats}, f"A secret leaks: {line}, to {seats}"


def check_info(table, info):
    if info["status"] == "over":
        _check_unchanged(table, "players", [(s["name"], s["bot"], s.get("stand_in")) for s in info["seats"]])


def check_update(series, table, seats, update):
    if update["result"]:
        _check_unchanged(table, "result", (update["step"], update["result"]))
    for sight in update["sights"]:
        seat = sight["seat"]
        assert seat is None or seat in seats, f"A secret leaks: seat {seat}'s sight, to {seats}"
        if series.game != "throwdown":
            continue
        table.sights.append((update["step"], seat, sight["view"]))
        has_chosen = seat is not None and seat not in sight["view"]["to_act"]
        assert has_chosen or not sight["view"]["committed"], f"A secret leaks: a sealed play, to {seat}"
        for event in (told["event"] for told in sight["events"]):
            if event["type"] == "rerolled":
                others = {v for owner, values in enumerate(event["values"]) if owner != seat for v in values}
                assert others <= {-1}, f"A secret leaks: {event}, to {seat}"


def check_record(table, text):
    """For a match that is over, once every command has been answered or cut off."""
    _check_unchanged(table, "record", text)
    record = parse_record(text)
    moments = list(replay(record))
    game, last = moments[0].game, moments[-1]

    def made(seat, action):
        return seat, parse_action(game, action)

    for step, move in table.acknowledged.items():
        recorded = [made(each.actor, each.action) for each in record.moves[step - 1 : step]]
        assert recorded == [made(*move)], f"An acknowledged move is lost: {move} at step {step}"
    for move, before in zip(record.moves, moments, strict=False):
        if move.actor < 0:
            continue
        if move.actor in before.stand_ins or record.header.players[move.actor].bot:
            assert move.step not in table.acknowledged, f"Wrong credit: a person made {move}"
        elif move.step not in table.acknowledged:
            sent = [made(*each) for each in table.unanswered]
            assert made(move.actor, move.action) in sent, f"Wrong credit: no person made {move}"
    bots = [last.stand_ins.get(seat, player.bot) for seat, player in enumerate(record.header.players)]
    assert bots == [bot for _, bot, _ in table.first_seen["players"]], f"Wrong credit: the record has {bots}"
    _check_unchanged(table, "result", (last.step, msgspec.to_builtins(last.result)))
    for step, seat, view in table.sights:
        allowed = json.loads(msgspec.json.encode(moments[step].view(seat)))
        assert view == allowed, f"A secret leaks: {seat} saw {view} at step {step}, not {allowed}"
    table.sights.clear()


def _check_unchanged(table, what, value):
    first = table.first_seen.setdefault(what, value)
    assert value == first, f"A result changes: {what} at {table.id}, from {first} to {value}"

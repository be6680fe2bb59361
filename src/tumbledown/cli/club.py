"""`tumbledown club`"""

import json
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from tumbledown.cli.options import JsonOption
from tumbledown.cli.place import Data, DatabaseUrl, chosen_place
from tumbledown.core.errors import Invalid, quoted

if TYPE_CHECKING:
    from asyncio import Runner

    from tumbledown.server.store.club.values import Player
    from tumbledown.server.store.store import Store

# An invitation lasts for days, so it is longer than a device's code.
_INVITATION_GROUPS: Final = 3

club = typer.Typer(
    help="Manage the club's players and invitations. Its servers may be running.", no_args_is_help=True
)

PlayerArgument = Annotated[
    str, typer.Argument(metavar="PLAYER", help="Their name, their id, or the link to their page.")
]


@club.command()
def players(
    text: Annotated[str, typer.Argument(metavar="TEXT", help="Only names that hold this.")] = "",
    banned: Annotated[bool, typer.Option("--banned", help="Only those who are banned.")] = False,
    page: Annotated[int, typer.Option(metavar="N", min=1, max=1_000_000, help="Which page of the list.")] = 1,
    as_json: JsonOption = False,
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """List players, the newest first."""
    from msgspec import to_builtins

    from tumbledown.core.text import plain
    from tumbledown.server.protocol.club import PAGE

    with _opened(data, database) as (store, runner):
        found = runner.run(store.moderation.find(plain(text), page, banned=banned))
    if as_json:
        return print(json.dumps({"players": to_builtins(found)}))
    print(f"{'id':16}  {'joined':10}  {'':6}  name" if found else "No players were found.")
    for player in found:
        state = "banned" if player.banned else "hidden" if player.hidden else ""
        joined = datetime.fromtimestamp(player.joined_at, UTC).date()
        print(f"{player.id}  {joined}  {state:6}  {plain(player.name)}")
    if len(found) == PAGE:
        print(f"For more, add --page {page + 1}.")
    return None


@club.command()
def rename(
    player: PlayerArgument,
    name: Annotated[str, typer.Argument(metavar="NAME", help="The new one.")],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Give a player another name. A table that is in use keeps the old one until everyone has left."""
    from tumbledown.server.club.players import player_name
    from tumbledown.server.store.database import Conflict

    with _opened(data, database) as (store, runner):
        found, name = runner.run(_find(store, player)), player_name(name)
        try:
            runner.run(store.moderation.rename(found.id, name))
        except Conflict:
            raise Invalid(f"Another player's name looks like {quoted(name)}.") from None
    print(f"Renamed {_described(found)} to {quoted(name)}.")


@club.command()
def ban(player: PlayerArgument, data: Data = None, database: DatabaseUrl = None) -> None:
    """Ban a player. It closes their sockets, ends their seeks, hides their page and refuses their keys."""
    with _opened(data, database) as (store, runner):
        found = runner.run(_find(store, player))
        runner.run(store.moderation.ban(found.id))
    print(f"Banned {_described(found)}.")


@club.command()
def unban(player: PlayerArgument, data: Data = None, database: DatabaseUrl = None) -> None:
    """Let a banned player back in, with all that they had."""
    with _opened(data, database) as (store, runner):
        found = runner.run(_find(store, player))
        runner.run(store.moderation.unban(found.id))
    print(f"Unbanned {_described(found)}." if found.banned else f"{_described(found)} wasn't banned.")


@club.command()
def invitation_only(data: Data = None, database: DatabaseUrl = None) -> None:
    """Let only those with an invitation make a profile. Guests can still play at tables."""
    with _opened(data, database) as (store, runner):
        runner.run(store.moderation.set_invitation_only(True))
    print("The club is invitation-only. Make invitations with `tumbledown club invite`.")


@club.command("open")
def open_club(data: Data = None, database: DatabaseUrl = None) -> None:
    """Let anyone make a profile."""
    with _opened(data, database) as (store, runner):
        runner.run(store.moderation.set_invitation_only(False))
    print("The club is open to anyone.")


@club.command()
def invite(
    number: Annotated[int, typer.Option("--count", metavar="N", min=1, max=1000, help="How many.")] = 1,
    days: Annotated[int, typer.Option(metavar="N", min=1, max=365, help="How long each lasts.")] = 14,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The site's address, to print links instead of codes.")
    ] = None,
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Print invitations, one a line. Each works once, and can't be shown again."""
    from tumbledown.core.text import count
    from tumbledown.server.address import public_origin
    from tumbledown.server.club.codes import code_hash, new_code

    start = "" if public_url is None else f"{public_origin(public_url)}/club#invitation="
    codes = [new_code(_INVITATION_GROUPS) for _ in range(number)]
    with _opened(data, database) as (store, runner):
        runner.run(store.moderation.add_invitations(map(code_hash, codes), days * 24 * 3600))
        is_needed = runner.run(store.players.is_invitation_only())
    print(*(start + code for code in codes), sep="\n")
    typer.echo(f"{'Each' if number > 1 else 'It'} works once, within {count(days, 'day')}.", err=True)
    if not is_needed:
        typer.echo("Nobody needs one until you run `tumbledown club invitation-only`.", err=True)


@club.command()
def uninvite(data: Data = None, database: DatabaseUrl = None) -> None:
    """Void every invitation that hasn't been used."""
    with _opened(data, database) as (store, runner):
        runner.run(store.moderation.drop_invitations())
    print("No unused invitation works any more.")


@contextmanager
def _opened(data: Path | None, database: str | None) -> Iterator[tuple["Store", "Runner"]]:

    from asyncio import Runner

    from tumbledown.server.store.place import open_place
    from tumbledown.server.store.store import Store

    opened = open_place(chosen_place(data, database), beside_server=True)
    with Runner() as runner, closing(Store(opened)) as store:
        yield store, runner


async def _find(store: "Store", typed: str) -> "Player":
    """A player may have named themselves after another's id."""
    from tumbledown.core.text import plain

    text = plain(typed)
    is_id = re.fullmatch(r"(?:\S*/players/)?([0-9a-f]{16})/?", text.lower())
    by_id, by_name = await store.players.load(is_id[1]) if is_id else None, await store.players.named(text)
    if by_id and by_name and by_id != by_name:
        raise Invalid(
            f"{quoted(text)} is one player's id, and another's name. "
            f"Give /players/{by_id.id} for the first, or /players/{by_name.id} for the second."
        )
    if not (found := by_id or by_name):
        raise Invalid(f"No player has the name or id {quoted(text)}. `tumbledown club players` lists them.")
    return found


def _described(player: "Player") -> str:
    return f"{quoted(player.name)} ({player.id})"

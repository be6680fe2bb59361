"""`tumbledown serve`"""

from typing import Annotated

import typer

from tumbledown.cli import options
from tumbledown.cli.place import Data, DatabaseUrl, chosen_place
from tumbledown.core.errors import Invalid


def serve(
    host: Annotated[
        str, typer.Option(metavar="H", help="Where to listen. 0.0.0.0 lets others on your network in.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="P", min=0, max=65535, help="0 takes any free port.")] = 8750,
    data: Data = None,
    database: DatabaseUrl = None,
    peer_address: Annotated[
        str | None,
        typer.Option(metavar="H[:P]", help="With --database, where to listen for the other servers."),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address to put in links, behind a proxy or tunnel.")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS-OR-NETWORK",
            help="Believe X-Forwarded-For from this proxy too. Repeat it for more.",
        ),
    ] = None,
    metrics_from: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS-OR-NETWORK", help="Let this read /metrics too. Repeat it for more."),
    ] = None,
    push_service: Annotated[
        list[str] | None,
        typer.Option(
            metavar="URL", help="Send notifications through this push service too. Repeat it for more."
        ),
    ] = None,
    keep_finished: Annotated[
        int | None,
        typer.Option(
            metavar="DAYS", min=1, max=100_000, help="Delete a table this long after its match ends."
        ),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="Change one of the server's limits. Repeat it for more."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open the page.")] = False,
    own_games: options.OwnGamesOption = None,
) -> None:
    """Open the tables, to play in a browser."""
    from tumbledown.server.address import listen, reach
    from tumbledown.server.club.push.services import PushServices
    from tumbledown.server.limits import parse_limits
    from tumbledown.server.proxies import TrustedProxies, parse_network

    place = chosen_place(data, database)
    if peer_address is not None and not isinstance(place, str):
        raise Invalid("--peer-address is for servers that share a database. Add --database, or leave it out.")
    limits = parse_limits(limit or [])
    proxies = TrustedProxies(trusted_proxy or [])
    readers = [parse_network("--metrics-from", each) for each in metrics_from or []]
    push_services = PushServices(push_service or [])
    with listen(host, port) as listener:
        address = reach(listener, host, public_url)
        from tumbledown.server.run import run

        run(
            listener,
            address,
            place,
            limits,
            proxies,
            open_browser=not no_browser,
            push_services=push_services,
            metrics_from=readers,
            peer_address=peer_address,
            keep_finished=keep_finished,
        )

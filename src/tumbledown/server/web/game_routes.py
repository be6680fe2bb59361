"""The list of installed games."""

from litestar import Response, get

from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import described_presets, described_schema
from tumbledown.core.parts import HasHints, HasPieces, HasScreen, HasShop
from tumbledown.core.registry import all_games
from tumbledown.core.words import HasCatalogue
from tumbledown.match.bots import bot_types
from tumbledown.server.protocol.tables import GameInfo
from tumbledown.server.web.http import AnyRequest, zipped_json
from tumbledown.server.web.screen_routes import screen_url


@get("/api/games")
async def list_games(request: AnyRequest) -> Response[bytes]:
    return zipped_json(request, [_describe(game) for game in all_games()])


def _describe(game: AnyGame) -> GameInfo:
    return GameInfo(
        id=game.id,
        title=game.title,
        blurb=game.blurb,
        credit=game.credit,
        how_to_play=game.how_to_play,
        seat_counts=game.seat_counts,
        side_names=game.side_names,
        turn_name=game.turn_name,
        bots=list(bot_types(game)),
        rules=described_schema(game.rules_type, game),
        suggested_rules=dict(game.suggested_rules) if isinstance(game, HasScreen) else {},
        has_secrets=game.has_secrets,
        has_hints=isinstance(game, HasHints),
        has_shop=isinstance(game, HasShop),
        catalogue=game.catalogue if isinstance(game, HasCatalogue) else None,
        presets=described_presets(game.rules_type, game),
        rulebook_options=game.rules_type.RULEBOOK_OPTIONS,
        has_pieces=isinstance(game, HasPieces),
        screen=screen_url(game),
    )

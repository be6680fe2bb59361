"""Refusals that come from the server rather than from a game's rules."""

from tumbledown.core.errors import Illegal, Refusal, TumbledownError
from tumbledown.server.protocol.tables import Refused

_STATUS = {
    "malformed": 400,
    "invitation": 403,
    "locked": 403,
    "no-table": 404,
    "no-job": 404,
    "too-large": 413,
    "rate": 429,
    "full": 503,
    "fault": 503,
    "storage": 507,
}


def refusal(error: TumbledownError, command_id: int | None = None) -> Refused:
    if isinstance(error, Refusal):
        return Refused(command_id, error.reason, str(error), error.text)
    if isinstance(error, Illegal):
        return Refused(command_id, error.rule, error.message, error.text)
    return Refused(command_id, "malformed", str(error), error.text)


def http_status(refused: Refused) -> int:
    return _STATUS.get(refused.rule, 409)

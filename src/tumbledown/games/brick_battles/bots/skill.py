"""How well a bot plays."""

from typing import Final

from msgspec import Struct


class Skill(Struct, frozen=True, kw_only=True):
    """`whim` is noise on each option's worth, and `aim_error` is in degrees. A `patient` bot keeps its
    power-ups for their best moment, and guards its tower. `rolling` shots may land short, and roll on into
    their target. `progress` is what a move toward the tower is worth, in figures, beside any estimate.

    The search has a budget: `passes` over the figures of a turn, and `trials` in the physics for a shot.
    A bot that `estimates` takes what things are worth from the estimate and the lookahead, and not from
    rules of thumb.
    """

    caution: float = 1.0
    progress: float = 0.35
    whim: float = 0.0
    aim_error: float = 0.0
    patient: bool = True
    rolling: bool = True
    passes: int = 0
    trials: int = 0
    estimates: bool = False


CASUAL: Final = Skill(caution=0.3, whim=0.5, aim_error=3.0, patient=False, rolling=False)
EXPERT: Final = Skill(caution=0.9, progress=0.5, whim=0.02)
MASTER: Final = Skill(caution=0.45, progress=0.6, passes=2, trials=16, estimates=True)

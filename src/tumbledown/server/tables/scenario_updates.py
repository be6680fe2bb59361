"""What is sent about a scenario. Its replies, goals and solutions stay on the server."""

from collections.abc import Iterable, Sequence

from tumbledown.core.messages import Text, english
from tumbledown.match.match import Match
from tumbledown.match.scenarios.match import ScenarioMatch
from tumbledown.match.scenarios.texts import text_of
from tumbledown.server.protocol.tables import ScenarioProgress, Update
from tumbledown.server.tables.updates import update_for


def scenario_update(
    match: ScenarioMatch,
    seats: Sequence[int],
    names: Sequence[Text],
    *,
    words: bool,
    light: bool = False,
    history: Iterable[Match] | None,
) -> Update:
    """Only the learner gets the prompt and the remark, which may speak of what only they know."""
    progress, scenario = match.progress, match.scenario
    assert progress
    if history is not None:
        history = [moment for moment in history if moment.step >= progress.since]
    update = update_for(match, seats, names, words=words, light=light, history=history)
    if scenario.seat in seats:
        step = progress.attempt.step
        prompt, remark = text_of(match.game, step.prompt), text_of(match.game, progress.remark)
        update.scenario = ScenarioProgress(
            kind=scenario.kind,
            step=progress.number + 1,
            steps=len(scenario.steps),
            tries=progress.tries,
            status=progress.status,
            prompt=english(prompt),
            remark=english(remark),
            points=step.points,
            requests=match.requests,
            prompt_data=prompt,
            remark_data=remark,
        )
    return update

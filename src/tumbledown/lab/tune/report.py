"""Lays out a search of house rules."""

from collections.abc import Callable, Iterator, Sequence

from tumbledown.core.text import count, plain
from tumbledown.lab.plan import label_of
from tumbledown.lab.report.framing import command, rule_options, subtitle
from tumbledown.lab.report.panels import INTERVAL
from tumbledown.lab.report.parts import ChosenRules, Panel, Plot, Point, Report, ReportFinding, Section
from tumbledown.lab.timing import DECISION_SECONDS
from tumbledown.lab.tune.plan import SHARE_GOALS, TunePlan, VariedRule
from tumbledown.lab.tune.run import Tuning
from tumbledown.lab.tune.trial import tolerance
from tumbledown.lab.words import listed, number, percent, span, title_of, with_span


def lay_out_tuning(tuning: Tuning, typed_rules: Sequence[str] = ()) -> Report:
    plan, rules, names = tuning.plan, tuning.rules, list(tuning.curves)
    words = rule_options(rules, names, typed_rules)
    for rule in plan.varied:
        words += ["--vary", f"{rule.name}={rule.typed}"]
    for name, goal in plan.goals.items():
        words += ["--goal", f"{name}={goal:.12g}"]
    words += ["--trials", str(plan.trials)]
    if plan.decision_seconds != DECISION_SECONDS:
        words += ["--decision-seconds", f"{plan.decision_seconds:g}"]
    sides = " against ".join(map(plain, plan.players[:2]))
    tried = f"{len(tuning.trials):,} of {count(plan.grid, 'setting')} tried, in {count(tuning.games, 'game')}"
    curves = [panel for rule in plan.varied for goal in plan.goals for panel in _curve(tuning, rule, goal)]
    return Report(
        title=plan.game.title,
        subtitle=subtitle([sides, tried], rules, names),
        notice=_notice(tuning),
        tiles=[],
        remarks=list(_findings(tuning)),
        sections=[Section("The best settings", [_best(tuning)]), Section("What each rule does", curves)],
        command=command("tune", plan.game, plan.players, plan.games, plan.seed, words),
        answer=list(_answer(tuning)),
        study="tune",
        recommended=ChosenRules(plan.game.id, tuning.best[0].rules),
    )


def _title(plan: TunePlan, goal: str) -> str:
    return {
        "turns": f"Mean {plan.game.turn_name}s",
        "minutes": "Mean minutes",
        "first_player": "First player wins",
    }.get(goal) or title_of(plan.game, goal)


def _shown(goal: str) -> Callable[[float], str]:
    return percent if goal in SHARE_GOALS else number


def _answer(tuning: Tuning) -> Iterator[str]:
    plan, best, lines, verdicts = tuning.plan, tuning.best[0], [], set()
    for name, goal in plan.goals.items():
        figure, near, show = best.figures[name], tolerance(name, goal), _shown(name)
        if not figure:
            verdict = "can't be judged"
        elif abs(figure.value - goal) <= near:
            verdict = "is met"
        else:
            verdict = (
                "may be met: it takes more games to tell"
                if figure.low - near <= goal <= figure.high + near
                else "is missed"
            )
        verdicts.add(verdict)
        lines.append(f"{_title(plan, name)}: {with_span(figure, show)}. The goal of {show(goal)} {verdict}.")
    label = label_of(best.settings)
    yield f"Play with {label}." if verdicts == {"is met"} else f"The nearest setting found is {label}."
    yield from lines


def _notice(tuning: Tuning) -> str:
    if not tuning.ending.stopped:
        return ""
    if tuning.ending.stopped == "time":
        return f"Each trial had the {tuning.plan.games:,} games that there was time for. More would say more."
    start = "Stopped by a fault" if tuning.ending.failure else "Stopped"
    if tuning.best[0].confirmed:
        return f"{start} before the curves were complete."
    return f"{start} before the best settings were confirmed, so their figures may flatter them."


def _findings(tuning: Tuning) -> Iterator[ReportFinding]:
    plan, best = tuning.plan, tuning.best[0]
    if best.unfinished:
        text = f"{best.unfinished:,} of {best.games:,} games hit the limit unfinished."
        yield ReportFinding("problem", label_of(best.settings), text, "Ending")
    if ends := [
        f"{rule.name}={best.settings[rule.name]}"
        for rule in plan.varied
        if rule.is_range and best.settings[rule.name] in (rule.labels[0], rule.labels[-1]) and best.rank > 1
    ]:
        text = f"The best is at the end of a range, with {listed(ends)}. A wider range may do better."
        yield ReportFinding("note", "", text, "Range")
    if "minutes" in plan.goals:
        text = f"Minutes are a model: the animations, and {number(plan.decision_seconds)} seconds a decision."
        yield ReportFinding("note", "", text, "Model")
    for label, why in list(tuning.left_out.items())[:1]:
        more = f" The game refused {count(len(tuning.left_out), 'setting')} in all."
        yield ReportFinding("note", label, why + more * (len(tuning.left_out) > 1), "Left out")


def _best(tuning: Tuning) -> Panel:
    plan, best = tuning.plan, tuning.best
    rows = [
        [
            label_of(one.settings),
            *(with_span(one.figures[name], _shown(name)) for name in plan.goals),
            "–" if one.miss is None else number(one.miss),
        ]
        for one in best
    ]
    seeds = "fresh seeds" if best[0].confirmed else "the search's own seeds"
    note = (
        f"{count(best[0].games, 'game')} each, on {seeds}. "
        "A miss of 1 is 5 points of a share, or a tenth of any other goal."
    )
    columns = ["Rules", *(_title(plan, name) for name in plan.goals), "Miss"]
    return Panel("Nearest to the goals", note, columns, rows, marked=[0])


def _curve(tuning: Tuning, rule: VariedRule, goal: str) -> Iterator[Panel]:
    plan, show, best = tuning.plan, _shown(goal), tuning.best[0].settings
    figures = {
        one.settings[rule.name]: figure for one in tuning.curves[rule.name] if (figure := one.figures[goal])
    }
    if not figures:
        return
    points = [
        Point(float(label) if rule.is_range else place, figure, marked=label == best[rule.name])
        for place, (label, figure) in enumerate(figures.items())
    ]
    guide = (points[0].x, plan.goals[goal]), (points[-1].x, plan.goals[goal])
    title, ticks = _title(plan, goal), [] if rule.is_range else list(figures)
    others = label_of({name: value for name, value in best.items() if name != rule.name})
    held = f", with {others}" if others else ""
    yield Panel(
        f"{title}, by {rule.name}",
        f"{count(plan.games, 'game')} each{held}. The goal is {show(plan.goals[goal])}.",
        [rule.name, title, INTERVAL],
        [[label, show(figure.value), span(figure, show)] for label, figure in figures.items()],
        Plot(points, rule.name, title.lower(), guide, rule.is_range, goal in SHARE_GOALS, ticks),
        [place for place, point in enumerate(points) if point.marked],
    )

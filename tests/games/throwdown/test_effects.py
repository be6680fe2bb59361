"""A designer's own school or arena: loading it, playing it, and doing without it."""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from tests.games.throwdown.duel import Duel
from tests.support.installed import install
from tumbledown import Invalid, replay
from tumbledown.games.throwdown import known_effects
from tumbledown.games.throwdown.actions import UseSchool
from tumbledown.games.throwdown.bots.effect_trials import outcomes
from tumbledown.games.throwdown.bots.expert import Expert
from tumbledown.games.throwdown.extras import Arena, School
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.known_effects import EFFECTS, EXTRA_ARENAS, EXTRA_SCHOOLS, VARIABLE
from tumbledown.games.throwdown.state import Carryover

EXAMPLE = Path(__file__).parents[3] / "examples" / "my_throwdown.py"


def known(monkeypatch, names):
    monkeypatch.setenv(VARIABLE, names)
    monkeypatch.setattr(sys, "path", [*sys.path])
    return known_effects._known()


def add(monkeypatch, effect):
    monkeypatch.setitem(EFFECTS, effect.id, effect)
    monkeypatch.setitem(EXTRA_SCHOOLS if isinstance(effect, School) else EXTRA_ARENAS, effect.id, effect)


def test_a_named_school_and_an_installed_arena_are_played_and_their_record_needs_them(tmp_path):
    environment = os.environ | install(tmp_path, "ice", "my_throwdown:ThinIce", "tumbledown.throwdown")
    environment |= install(tmp_path, "broken", "nowhere:Nothing", "tumbledown.throwdown")
    record = tmp_path / "duel.jsonl"
    command = (
        "play throwdown --players casual,casual --rule extra_schools=Bargain --rule extra_arena=ice --seed 1"
    )
    done = subprocess.run(
        [sys.executable, "-m", "tumbledown", *command.split(), "--record", str(record)],
        env=environment | {VARIABLE: f" {EXAMPLE}:Bargain, "},
        capture_output=True,
        text=True,
        check=True,
    )
    assert "joins the school of The Bargain." in done.stdout
    assert "The Bargain: " in done.stdout
    assert "Thin Ice: " in done.stdout
    assert "Can't load the school or arena 'nowhere:Nothing'" in done.stderr
    assert json.loads(record.read_text().splitlines()[0])["rules"]["extra_schools"] == ["bargain"]
    with pytest.raises(Invalid, match=f"needs the extra school 'bargain'.*install its package.*{VARIABLE}"):
        replay(record)


def test_a_house_rule_never_names_a_module():
    with pytest.raises(Invalid, match="needs the extra arena"):
        ThrowdownRules(extra_arena=f"{EXAMPLE}:ThinIce")


@pytest.mark.parametrize(
    ("name", "body", "fault"),
    [
        ("{}", "pass", "takes names like my_module:MySchool"),
        ("{}x:Mine", "pass", "there is no such file"),
        ("{}:Other", "pass", "has no attribute 'Other'"),
        ("{}:Duellist", "pass", "isn't a subclass"),
        ("{}:Mine", "id = 'mine'", "must set title, blurb."),
        ("{}:Mine", "id = title = blurb = 'mine'; choices = print", "must set question, verb."),
        ("{}:Mine", "id = title = blurb = 'My Own'", "lower-case letters"),
        ("{}:Mine", "id = title = blurb = 'beanstalk'", "is taken"),
        ("{}:Mine", "id = title = blurb = 'none'", "is taken"),
    ],
)
def test_a_fault_in_what_the_host_names_is_explained(tmp_path, monkeypatch, name, body, fault):
    source = f"from tumbledown.games.throwdown.extras import *\nclass Mine(Arena): {body}"
    (tmp_path / "own_arena.py").write_text(source)
    sys.modules.pop("own_arena", None)
    with pytest.raises(Invalid, match=fault):
        known(monkeypatch, name.format(tmp_path / "own_arena"))


def test_the_expert_uses_a_designers_school_when_that_helps(monkeypatch):
    add(monkeypatch, known(monkeypatch, f"{EXAMPLE}:Bargain")["bargain"])
    schools = Carryover(schools=("bargain", "none"))
    duel = Duel("d4=1 d12=2 vs d4=3 d6=3", carryover=schools, extra_schools=("bargain",))
    decision = (
        duel.exchange("attack 12", "block 4 6").act(1, duel.match.offers(1)[0].action).match.decision(0)
    )
    assert Expert().choose(decision, Random(0)) == UseSchool((4,))


class Vandal(Arena):
    id = title = blurb = question = verb = "vandal"

    def happen(self, me):
        me.turn({4: 99, 7: 1})
        me.keep(8)
        me.take_back(12, 4)

    def choices(self, me):
        return [4, 6, 7, 12]

    def use(self, me, die):
        while me.roll(6) != 6:
            pass
        me.opponent.discard(4, 6, 8)


def test_an_effect_can_make_no_change_that_the_dice_do_not_allow(monkeypatch):
    add(monkeypatch, Vandal())
    duel = Duel("d4=1 d6=2 vs d4=1 d6=2", dice=(4, 6), extra_arena="vandal").exchange("attack 6", "attack 6")
    assert duel.position == "d4=4 d6=2 vs d4=4 d6=2"
    assert duel.asking == ("use-arena", {seat: [(), (4,), (6,)] for seat in (0, 1)})
    trials = list(outcomes(Vandal(), duel.match.view(0), 0, (4,)))
    assert sum(chance for chance, *_ in trials) == pytest.approx(1)
    pick = duel.match.offers(0)[1].action
    assert duel.act(0, pick).act(1, pick, rolls=[6, 6]).position == "d6=1 vs d6=1"

"""Version 1 of each study's JSON. Keys may be added, but none may go or change."""

import json
from pathlib import Path

from tests.lab.bench import small_plans, study
from tests.released.compare import assert_kept

FIXTURE = Path(__file__).with_name("studies-1.json")


def test_each_studys_json_keeps_its_keys_and_figures():
    answers = {name: study(plan).json for name, plan in small_plans().items()}
    assert_kept(json.loads(FIXTURE.read_text()), json.loads(json.dumps(answers)))

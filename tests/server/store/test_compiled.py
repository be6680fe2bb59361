from tools.compile_sql import TARGET, source


def test_the_compiled_statements_are_current():
    assert TARGET.read_text(encoding="utf-8") == source(), "Run tools/compile_sql.py."

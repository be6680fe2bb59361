"""What every part of the schema is made of."""

from typing import Final

from sqlalchemy import REAL, Boolean, Double, Integer, MetaData

# On SQLite these keep the types that version 1 declared, so that no migration need rewrite the steps.
Flag: Final = Boolean().with_variant(Integer(), "sqlite")
Real: Final[Double[float]] = Double().with_variant(REAL(), "sqlite")

# A backup has all of these. A row with a `table_id` is deleted with its table.
metadata: Final = MetaData()

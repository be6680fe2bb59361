"""The conformance suite: what every game must do. `tumbledown check` runs it."""

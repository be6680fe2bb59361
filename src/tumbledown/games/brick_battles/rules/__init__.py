"""The rules, one module for each part of a turn. Each lists what it allows beside what it does."""

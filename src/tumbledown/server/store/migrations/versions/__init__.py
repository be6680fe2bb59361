"""One Alembic revision for each version after the first. A revision's id is the version's number.

A revision imports nothing of Tumbledown, so that it does the same whatever changes later. It never commits.
"""

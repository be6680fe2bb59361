"""Tumbledown: a self-hosted tabletop with real rules and real physics."""

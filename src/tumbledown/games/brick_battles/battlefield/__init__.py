"""The field and what stands on it: squares, pieces, their ids and sizes, and where a figure can go."""

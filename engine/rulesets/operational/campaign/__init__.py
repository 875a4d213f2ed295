"""The rules of a long game: seasons, industry and morale."""

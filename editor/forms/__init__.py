"""Forms built from the schema, so that a new field needs no new editor code."""

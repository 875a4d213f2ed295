"""The `wartable` command. Only the commands that draw something import Qt."""

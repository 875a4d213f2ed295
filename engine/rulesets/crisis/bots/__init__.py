"""The bots that play crisis."""

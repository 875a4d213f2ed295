"""One game loop for every ruleset: steps, decisions, dice, bots and replays."""

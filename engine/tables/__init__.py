"""Areas and forces to and from spreadsheets."""

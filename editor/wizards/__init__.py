"""The wizards that start a map: settings beside a live preview."""

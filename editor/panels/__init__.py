"""The panels round the map. Each redraws from the document and asks it to edit."""

"""The shipped scenarios and starter templates."""

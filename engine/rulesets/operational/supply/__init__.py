"""Lines of communication, supply and headquarters."""

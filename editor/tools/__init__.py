"""One small class for each gesture on the map."""

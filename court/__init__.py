"""The witness box: a game that shows jurors the limits of eyewitnesses. None of it is public."""

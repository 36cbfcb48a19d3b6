"""What any program needs, and nothing of the model: errors, files, progress, checks of values."""

"""The studies that hold the model to human data."""

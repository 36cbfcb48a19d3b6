"""How near two names are: by their stems, their meaning or their sound."""

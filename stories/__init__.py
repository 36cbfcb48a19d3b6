"""What an agent feels about its past, and how it tells it."""

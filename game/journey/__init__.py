"""The journey's stops, goals, stars and rewards. docs/journey.md describes them."""

"""Drawing, sound, focus and the scene manager. Nothing here knows either game."""

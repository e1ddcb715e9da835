"""Trains the EinStein value network by self-play."""

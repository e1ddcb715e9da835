"""Profiles and training."""

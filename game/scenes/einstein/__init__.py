"""The EinStein board."""

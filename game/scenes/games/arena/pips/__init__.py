"""The arena for five-year-olds, played with pips and without reading."""

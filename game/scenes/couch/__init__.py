"""Several people on a couch: joining and the cup."""

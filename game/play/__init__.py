"""Who plays what: seats, games in progress, cups and reviews. Nothing here draws or stores."""

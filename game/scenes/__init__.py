"""The screens of the game. They own no game state, and leave navigation to the router."""

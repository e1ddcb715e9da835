"""Computer players and judges of moves. They see positions, never the match or its seed."""

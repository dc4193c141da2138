"""`/admin insights`: how many play in a server, counted from what the games have stored."""

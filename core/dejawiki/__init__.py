"""The check and everything it is made of, free of servers and files."""

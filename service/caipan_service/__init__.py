"""The referee as a service: wire formats, state tokens, the server and the command line."""

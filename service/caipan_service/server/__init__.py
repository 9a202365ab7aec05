"""The gRPC server: a supervisor (supervisor.py) and its worker processes (worker.py, app.py)."""

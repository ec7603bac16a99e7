"""The PostgreSQL driver. It needs the `postgres` extra."""

"""What differs between the databases: connections, transactions and locks."""

"""Card nights: rounds of games at several tables, with one ranking."""

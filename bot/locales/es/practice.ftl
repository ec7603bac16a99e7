refusal-too-many-practice-tables = Ya estás en { $count } mesas de práctica aquí. Antes, termina una o déjala con `/salir`: { $channels }

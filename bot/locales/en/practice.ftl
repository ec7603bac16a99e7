refusal-too-many-practice-tables = You already sit at { $count } practice tables here. Finish one or `/leave` it first: { $channels }

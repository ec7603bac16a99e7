-- 1 for a day whose deals a restore ended early. Missing it breaks no streak.
ALTER TABLE challenges ADD COLUMN cut_short INTEGER NOT NULL DEFAULT 0;

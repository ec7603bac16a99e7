-- Each posted message is on record with the one that it replaced, until that has been deleted.
ALTER TABLE nights ADD COLUMN replaced_id BIGINT;

DELETE FROM posts WHERE slot = 'litter' AND message_id IN (
    SELECT live.message_id FROM posts live WHERE live.table_id = posts.table_id AND live.slot = 'table'
);
UPDATE posts SET slot = 'replaced:table' WHERE slot = 'litter';

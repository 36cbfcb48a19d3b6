// Succeeds if the database is open.
RETURN true AS is_open

-- Removing an admin now revokes their release tokens. These are the ones left by earlier removals.
-- An account that is newer than the token is a later invitation to the same address.
WITH revoked AS (
  DELETE FROM release_tokens token
  WHERE NOT EXISTS (
    SELECT FROM accounts
    WHERE email = token.created_by AND standing = 'admin' AND created_at <= token.created_at)
  RETURNING module, label)
INSERT INTO audit_entries (at, actor, action, subject)
SELECT now(), 'The portal', 'Revoked release token', module || ': ' || label FROM revoked;

-- Ties each audit entry that holds a vet's personal values to that vet, so that deleting the vet
-- blanks it. An account that is younger than the entry is someone who has signed up again.
UPDATE audit_entries entry SET vet_id = account.id
FROM accounts account
WHERE entry.action IN ('Approved vet', 'Rejected vet', 'Confirmed profile change', 'Declined profile change')
  AND account.email = entry.subject AND account.created_at <= entry.at;
--> statement-breakpoint
UPDATE audit_entries entry SET vet_id = asked.asker_id
FROM queries asked
WHERE entry.action IN ('Made query public', 'Made query private')
  AND asked.text = entry.subject AND asked.asker_id IS NOT NULL;
--> statement-breakpoint
UPDATE audit_entries entry SET vet_id = certificate.account_id
FROM certificates certificate
WHERE entry.action IN ('Revoked certificate', 'Reissued certificate')
  AND certificate.serial = substring(entry.subject FROM '^Certificate (VP-\d+) ');
--> statement-breakpoint
-- The rest are about vets who are already deleted, or quote a query whose asker cannot be known.
UPDATE audit_entries
SET subject = CASE WHEN action LIKE 'Made query %' THEN 'A query (text erased)' ELSE 'A vet (deleted)' END
WHERE vet_id IS NULL AND (
  action IN ('Approved vet', 'Rejected vet', 'Deleted vet', 'Confirmed profile change',
    'Declined profile change', 'Made query public', 'Made query private')
  OR action IN ('Revoked certificate', 'Reissued certificate') AND subject LIKE 'Certificate VP-%');
--> statement-breakpoint
UPDATE unsent_mail SET expires_at = queued_at + interval '3 days'
WHERE letter->>'subject' = 'Your account has been deleted' AND expires_at IS NULL;
--> statement-breakpoint
DELETE FROM unsent_mail mail
WHERE letter->>'subject' <> 'Your account has been deleted'
  AND NOT EXISTS (
    SELECT FROM accounts WHERE email = mail.letter->>'to' AND created_at <= mail.queued_at)
  AND NOT (letter->>'code' IS NOT NULL AND EXISTS (
    SELECT FROM one_time_codes WHERE email = mail.letter->>'to'));
--> statement-breakpoint
DELETE FROM uploads WHERE NOT EXISTS (SELECT FROM accounts WHERE id = uploads.sender_id);

CREATE TABLE "admin_invitations" (
	"account_id" integer PRIMARY KEY NOT NULL,
	"invited_by" integer
);
--> statement-breakpoint
ALTER TABLE "admin_invitations" ADD CONSTRAINT "admin_invitations_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "admin_invitations" ADD CONSTRAINT "admin_invitations_invited_by_accounts_id_fk" FOREIGN KEY ("invited_by") REFERENCES "public"."accounts"("id") ON DELETE set null ON UPDATE no action;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION tallied(it audit_entries) RETURNS SETOF tally_entry LANGUAGE plpgsql STABLE ROWS 5 AS $$
    BEGIN RETURN QUERY
      SELECT 'audit entries', it.action, it.actor, ('India' = ANY (it.countries))::int * 1 + ('Philippines' = ANY (it.countries))::int * 2, 0;
    END $$;
--> statement-breakpoint
CREATE OR REPLACE TRIGGER tally AFTER INSERT OR DELETE OR UPDATE OF action, actor, countries
  ON audit_entries FOR EACH ROW EXECUTE FUNCTION tally_row();
--> statement-breakpoint
SELECT recount();
--> statement-breakpoint
-- Until now only the audit log knew who had invited an admin, and whether they had logged in since.
INSERT INTO "admin_invitations"
SELECT DISTINCT ON (invited.id) invited.id, sender.id
FROM "accounts" invited
  JOIN "audit_entries" entry ON entry.action = 'Invited admin' AND entry.subject = invited.email
  LEFT JOIN "accounts" sender ON sender.email = entry.actor AND sender.standing = 'admin'
WHERE invited.standing = 'admin' AND invited.password_hash IS NULL
  AND NOT EXISTS (SELECT FROM "logins" WHERE account_id = invited.id)
  AND NOT EXISTS (SELECT FROM "audit_entries" login
    WHERE login.action = 'Logged in' AND login.actor = invited.email AND login.at >= invited.created_at)
ORDER BY invited.id, entry.id DESC;

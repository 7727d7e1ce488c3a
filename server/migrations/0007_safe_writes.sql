CREATE TABLE "idempotency_keys" (
	"id" text PRIMARY KEY NOT NULL,
	"account_id" integer,
	"fingerprint" text NOT NULL,
	"response" text,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "audit_entries" ADD COLUMN "vet_id" integer;--> statement-breakpoint
CREATE INDEX "idempotency_keys_account_id_index" ON "idempotency_keys" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "idempotency_keys_expires_at_index" ON "idempotency_keys" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "audit_entries_vet_id_index" ON "audit_entries" USING btree ("vet_id");
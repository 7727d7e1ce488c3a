DROP INDEX "mailing_recipients_mailing_id_index";--> statement-breakpoint
ALTER TABLE "mailings" ADD COLUMN "last_send_id" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX "mailing_recipients_mailing_id_deferrals_id_index" ON "mailing_recipients" USING btree ("mailing_id","deferrals","id");
CREATE TABLE "renewal_warnings" (
	"account_id" integer NOT NULL,
	"expires_on" date NOT NULL,
	"days_ahead" integer NOT NULL,
	"sent_at" timestamp with time zone,
	CONSTRAINT "renewal_warnings_account_id_expires_on_days_ahead_pk" PRIMARY KEY("account_id","expires_on","days_ahead")
);
--> statement-breakpoint
ALTER TABLE "cpd_targets" ADD COLUMN "note" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "renewal_warnings" ADD CONSTRAINT "renewal_warnings_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "accounts_licence_expires_on_index" ON "accounts" USING btree ("licence_expires_on") WHERE "accounts"."licence_expires_on" is not null;
CREATE TABLE "certificate_settings" (
	"country" text PRIMARY KEY NOT NULL,
	"provider_accreditation_number" text DEFAULT '' NOT NULL,
	"licence_required" boolean DEFAULT false NOT NULL,
	"revision" integer DEFAULT 1 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "waiting_certificates" (
	"kind" text NOT NULL,
	"activity_id" integer NOT NULL,
	"account_id" integer NOT NULL,
	"source_webinar_id" integer,
	"title" text NOT NULL,
	"speaker" text NOT NULL,
	"credit" numeric(5, 2),
	"accreditation_number" text NOT NULL,
	"country" text NOT NULL,
	"earned_on" date NOT NULL,
	"needs_evaluation" boolean NOT NULL,
	"is_holder_told" boolean DEFAULT false NOT NULL,
	CONSTRAINT "waiting_certificates_kind_activity_id_account_id_pk" PRIMARY KEY("kind","activity_id","account_id")
);
--> statement-breakpoint
ALTER TABLE "certificates" ADD COLUMN "source_webinar_id" integer;--> statement-breakpoint
ALTER TABLE "certificates" ADD COLUMN "withheld_credit" numeric(5, 2);--> statement-breakpoint
ALTER TABLE "courses" ADD COLUMN "source_webinar_id" integer;--> statement-breakpoint
ALTER TABLE "waiting_certificates" ADD CONSTRAINT "waiting_certificates_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "waiting_certificates_account_id_index" ON "waiting_certificates" USING btree ("account_id");
CREATE TABLE "known_networks" (
	"key" text PRIMARY KEY NOT NULL,
	"account_id" integer NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "recovery_guesses" (
	"account_id" integer PRIMARY KEY NOT NULL,
	"count" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "cpd_target_revisions" (
	"country" text PRIMARY KEY NOT NULL,
	"revision" integer DEFAULT 1 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "quiz_views" (
	"enrolment_id" integer NOT NULL,
	"lesson_id" integer NOT NULL,
	"revision" integer NOT NULL,
	CONSTRAINT "quiz_views_enrolment_id_lesson_id_pk" PRIMARY KEY("enrolment_id","lesson_id")
);
--> statement-breakpoint
CREATE TABLE "idempotency_keys" (
	"id" text PRIMARY KEY NOT NULL,
	"account_id" integer,
	"fingerprint" text NOT NULL,
	"response" text,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "quiz_attempts" ALTER COLUMN "fingerprint" SET DEFAULT '';--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "revision" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "logins" ADD COLUMN "started_at" timestamp with time zone DEFAULT now() NOT NULL;--> statement-breakpoint
ALTER TABLE "one_time_codes" ADD COLUMN "charged_networks" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "profile_changes" ADD COLUMN "clinic_name" text;--> statement-breakpoint
ALTER TABLE "profile_changes" ADD COLUMN "address" text;--> statement-breakpoint
ALTER TABLE "profile_changes" ADD COLUMN "city" text;--> statement-breakpoint
ALTER TABLE "certificates" ADD COLUMN "revision" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "courses" ADD COLUMN "overall_revision" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "articles" ADD COLUMN "revision" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "organisation" ADD COLUMN "revision" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "modules" ADD COLUMN "revision" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "release_tokens" ADD COLUMN "expires_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "categories" ADD COLUMN "revision" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "webinars" ADD COLUMN "revision" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "audit_entries" ADD COLUMN "vet_id" integer;--> statement-breakpoint
ALTER TABLE "unsent_mail" ADD COLUMN "priority" text DEFAULT 'normal' NOT NULL;--> statement-breakpoint
ALTER TABLE "unsent_mail" ADD COLUMN "topic" text;--> statement-breakpoint
ALTER TABLE "unsent_mail" ADD COLUMN "locked_by" uuid;--> statement-breakpoint
ALTER TABLE "unsent_mail" ADD COLUMN "overtaken" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "known_networks" ADD CONSTRAINT "known_networks_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recovery_guesses" ADD CONSTRAINT "recovery_guesses_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quiz_views" ADD CONSTRAINT "quiz_views_enrolment_id_enrolments_id_fk" FOREIGN KEY ("enrolment_id") REFERENCES "public"."enrolments"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quiz_views" ADD CONSTRAINT "quiz_views_lesson_id_lessons_id_fk" FOREIGN KEY ("lesson_id") REFERENCES "public"."lessons"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "known_networks_account_id_index" ON "known_networks" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "quiz_views_lesson_id_index" ON "quiz_views" USING btree ("lesson_id");--> statement-breakpoint
CREATE INDEX "idempotency_keys_account_id_index" ON "idempotency_keys" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "idempotency_keys_expires_at_index" ON "idempotency_keys" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "audit_entries_vet_id_index" ON "audit_entries" USING btree ("vet_id");--> statement-breakpoint
CREATE INDEX "unsent_mail_recipient" ON "unsent_mail" USING btree (("letter"->>'to'));
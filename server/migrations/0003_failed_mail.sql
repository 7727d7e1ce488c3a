ALTER TABLE "unsent_mail" ADD COLUMN "failed_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "unsent_mail" ADD COLUMN "round" integer DEFAULT 0 NOT NULL;
ALTER TABLE "accounts" ADD COLUMN "licence_expires_on" date;--> statement-breakpoint
ALTER TABLE "certificates" ADD COLUMN "registration_number" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "certificates" ADD COLUMN "licence_expires_on" date;--> statement-breakpoint
ALTER TABLE "certificates" ADD COLUMN "provider_accreditation_number" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "courses" ADD COLUMN "rules" jsonb DEFAULT '{"watch_share":0,"pass_mark":80,"max_attempts":null,"retry_after_minutes":null,"shuffle":false,"show_marks":true,"evaluation_required":false}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "webinars" ADD COLUMN "evaluation_required" boolean DEFAULT false NOT NULL;
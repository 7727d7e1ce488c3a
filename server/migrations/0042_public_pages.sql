ALTER TABLE "accounts" ADD COLUMN "destination" text;--> statement-breakpoint
ALTER TABLE "organisation" ADD COLUMN "public_pages" boolean DEFAULT false NOT NULL;
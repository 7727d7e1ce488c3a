CREATE TABLE "conversion_workers" (
	"id" integer PRIMARY KEY NOT NULL,
	"seen_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "conversions" (
	"source" text PRIMARY KEY NOT NULL,
	"status" text DEFAULT 'waiting' NOT NULL,
	"is_backlog" boolean DEFAULT false NOT NULL,
	"percent" integer DEFAULT 0 NOT NULL,
	"interruptions" integer DEFAULT 0 NOT NULL,
	"lease_until" timestamp with time zone,
	"failure" text,
	"low" text,
	"high" text,
	"audio" text,
	"poster" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "conversions" ADD CONSTRAINT "conversions_low_files_key_fk" FOREIGN KEY ("low") REFERENCES "public"."files"("key") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversions" ADD CONSTRAINT "conversions_high_files_key_fk" FOREIGN KEY ("high") REFERENCES "public"."files"("key") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversions" ADD CONSTRAINT "conversions_audio_files_key_fk" FOREIGN KEY ("audio") REFERENCES "public"."files"("key") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversions" ADD CONSTRAINT "conversions_poster_files_key_fk" FOREIGN KEY ("poster") REFERENCES "public"."files"("key") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "conversions_unfinished" ON "conversions" USING btree ("created_at") WHERE "conversions"."status" in ('waiting', 'running');--> statement-breakpoint
CREATE INDEX "conversions_low_index" ON "conversions" USING btree ("low");--> statement-breakpoint
CREATE INDEX "conversions_high_index" ON "conversions" USING btree ("high");--> statement-breakpoint
CREATE INDEX "conversions_audio_index" ON "conversions" USING btree ("audio");--> statement-breakpoint
CREATE INDEX "conversions_poster_index" ON "conversions" USING btree ("poster");
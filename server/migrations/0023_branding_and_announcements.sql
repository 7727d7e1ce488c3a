CREATE TABLE "announcements" (
	"mailing_id" integer PRIMARY KEY NOT NULL,
	"text" text NOT NULL,
	"link" text NOT NULL,
	"unfinished_course_id" integer,
	"course_title" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "certificate_designs" (
	"key" text PRIMARY KEY NOT NULL,
	"portal_name" text NOT NULL,
	"color" text NOT NULL,
	"logo" text,
	"logo_shape" jsonb,
	"signatory_name" text NOT NULL,
	"signatory_title" text NOT NULL,
	"signature" text,
	"signature_shape" jsonb
);
--> statement-breakpoint
ALTER TABLE "certificates" ADD COLUMN "design_key" text;--> statement-breakpoint
ALTER TABLE "organisation" ADD COLUMN "main_color" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "organisation" ADD COLUMN "logo" text;--> statement-breakpoint
ALTER TABLE "organisation" ADD COLUMN "logo_shape" jsonb;--> statement-breakpoint
ALTER TABLE "organisation" ADD COLUMN "philippine_logo" text;--> statement-breakpoint
ALTER TABLE "organisation" ADD COLUMN "philippine_logo_shape" jsonb;--> statement-breakpoint
ALTER TABLE "organisation" ADD COLUMN "signatory_name" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "organisation" ADD COLUMN "signatory_title" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "organisation" ADD COLUMN "signature" text;--> statement-breakpoint
ALTER TABLE "organisation" ADD COLUMN "signature_shape" jsonb;--> statement-breakpoint
ALTER TABLE "announcements" ADD CONSTRAINT "announcements_mailing_id_mailings_id_fk" FOREIGN KEY ("mailing_id") REFERENCES "public"."mailings"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "certificate_designs" ADD CONSTRAINT "certificate_designs_logo_files_key_fk" FOREIGN KEY ("logo") REFERENCES "public"."files"("key") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "certificate_designs" ADD CONSTRAINT "certificate_designs_signature_files_key_fk" FOREIGN KEY ("signature") REFERENCES "public"."files"("key") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "certificates" ADD CONSTRAINT "certificates_design_key_certificate_designs_key_fk" FOREIGN KEY ("design_key") REFERENCES "public"."certificate_designs"("key") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "organisation" ADD CONSTRAINT "organisation_logo_files_key_fk" FOREIGN KEY ("logo") REFERENCES "public"."files"("key") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "organisation" ADD CONSTRAINT "organisation_philippine_logo_files_key_fk" FOREIGN KEY ("philippine_logo") REFERENCES "public"."files"("key") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "organisation" ADD CONSTRAINT "organisation_signature_files_key_fk" FOREIGN KEY ("signature") REFERENCES "public"."files"("key") ON DELETE no action ON UPDATE no action;
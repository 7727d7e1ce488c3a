CREATE TABLE "evaluation_comments" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"kind" text NOT NULL,
	"activity_id" integer NOT NULL,
	"month" text DEFAULT '' NOT NULL,
	"text" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "evaluation_counts" (
	"kind" text NOT NULL,
	"activity_id" integer NOT NULL,
	"month" text DEFAULT '' NOT NULL,
	"question" text NOT NULL,
	"speaker" text NOT NULL,
	"answer" integer NOT NULL,
	"count" integer NOT NULL,
	CONSTRAINT "evaluation_counts_pk" PRIMARY KEY("kind","activity_id","month","question","speaker","answer")
);
--> statement-breakpoint
CREATE TABLE "evaluators" (
	"kind" text NOT NULL,
	"activity_id" integer NOT NULL,
	"account_id" integer NOT NULL,
	"title" text NOT NULL,
	CONSTRAINT "evaluators_kind_activity_id_account_id_pk" PRIMARY KEY("kind","activity_id","account_id")
);
--> statement-breakpoint
ALTER TABLE "evaluators" ADD CONSTRAINT "evaluators_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "evaluation_comments_kind_activity_id_month_id_index" ON "evaluation_comments" USING btree ("kind","activity_id","month","id");--> statement-breakpoint
CREATE INDEX "evaluators_account_id_index" ON "evaluators" USING btree ("account_id");
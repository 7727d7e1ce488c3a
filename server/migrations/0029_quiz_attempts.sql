CREATE TABLE "quiz_grants" (
	"enrolment_id" integer NOT NULL,
	"lesson_id" integer NOT NULL,
	"attempt_index" integer NOT NULL,
	"granted_at" timestamp with time zone NOT NULL,
	CONSTRAINT "quiz_grants_enrolment_id_lesson_id_attempt_index_pk" PRIMARY KEY("enrolment_id","lesson_id","attempt_index")
);
--> statement-breakpoint
ALTER TABLE "quiz_attempts" ADD COLUMN "opens_round" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "quiz_views" ADD COLUMN "seed" text;--> statement-breakpoint
ALTER TABLE "quiz_views" ADD COLUMN "attempt_index" integer;--> statement-breakpoint
ALTER TABLE "lessons" ADD COLUMN "draw" integer;--> statement-breakpoint
ALTER TABLE "quiz_grants" ADD CONSTRAINT "quiz_grants_enrolment_id_enrolments_id_fk" FOREIGN KEY ("enrolment_id") REFERENCES "public"."enrolments"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quiz_grants" ADD CONSTRAINT "quiz_grants_lesson_id_lessons_id_fk" FOREIGN KEY ("lesson_id") REFERENCES "public"."lessons"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "quiz_grants_lesson_id_index" ON "quiz_grants" USING btree ("lesson_id");
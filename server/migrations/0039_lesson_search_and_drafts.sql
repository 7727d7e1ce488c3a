CREATE TABLE "lesson_indexes" (
	"lesson_id" integer PRIMARY KEY NOT NULL,
	"fingerprint" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "lesson_passages" (
	"lesson_id" integer NOT NULL,
	"place" integer NOT NULL,
	"text" text NOT NULL,
	"folded" text NOT NULL,
	CONSTRAINT "lesson_passages_lesson_id_place_pk" PRIMARY KEY("lesson_id","place")
);
--> statement-breakpoint
CREATE TABLE "lesson_pictures" (
	"lesson_id" integer NOT NULL,
	"file" text NOT NULL,
	CONSTRAINT "lesson_pictures_lesson_id_file_pk" PRIMARY KEY("lesson_id","file")
);
--> statement-breakpoint
CREATE TABLE "lesson_texts" (
	"lesson_id" integer PRIMARY KEY NOT NULL,
	"html" text NOT NULL,
	"text" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "webinars" ALTER COLUMN "category_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "webinars" ALTER COLUMN "image" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "webinars" ALTER COLUMN "invitation" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "courses" ADD COLUMN "outcomes" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "articles" ADD COLUMN "page_count" integer;--> statement-breakpoint
ALTER TABLE "lesson_indexes" ADD CONSTRAINT "lesson_indexes_lesson_id_lessons_id_fk" FOREIGN KEY ("lesson_id") REFERENCES "public"."lessons"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lesson_passages" ADD CONSTRAINT "lesson_passages_lesson_id_lessons_id_fk" FOREIGN KEY ("lesson_id") REFERENCES "public"."lessons"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lesson_pictures" ADD CONSTRAINT "lesson_pictures_lesson_id_lessons_id_fk" FOREIGN KEY ("lesson_id") REFERENCES "public"."lessons"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lesson_pictures" ADD CONSTRAINT "lesson_pictures_file_files_key_fk" FOREIGN KEY ("file") REFERENCES "public"."files"("key") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lesson_texts" ADD CONSTRAINT "lesson_texts_lesson_id_lessons_id_fk" FOREIGN KEY ("lesson_id") REFERENCES "public"."lessons"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "lesson_passages_search_index" ON "lesson_passages" USING gin (replace("folded", '-', '') gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "lesson_pictures_file_index" ON "lesson_pictures" USING btree ("file");
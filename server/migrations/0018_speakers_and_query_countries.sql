CREATE TABLE "course_assignments" (
	"content_id" integer NOT NULL,
	"account_id" integer NOT NULL,
	CONSTRAINT "course_assignments_content_id_account_id_pk" PRIMARY KEY("content_id","account_id")
);
--> statement-breakpoint
CREATE TABLE "webinar_assignments" (
	"content_id" integer NOT NULL,
	"account_id" integer NOT NULL,
	CONSTRAINT "webinar_assignments_content_id_account_id_pk" PRIMARY KEY("content_id","account_id")
);
--> statement-breakpoint
ALTER TABLE "queries" ADD COLUMN "country" text;--> statement-breakpoint
-- backfill
UPDATE "queries" SET "country" = "accounts"."country" FROM "accounts" WHERE "accounts"."id" = "queries"."asker_id";--> statement-breakpoint
ALTER TABLE "course_assignments" ADD CONSTRAINT "course_assignments_content_id_courses_id_fk" FOREIGN KEY ("content_id") REFERENCES "public"."courses"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "course_assignments" ADD CONSTRAINT "course_assignments_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "webinar_assignments" ADD CONSTRAINT "webinar_assignments_content_id_webinars_id_fk" FOREIGN KEY ("content_id") REFERENCES "public"."webinars"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "webinar_assignments" ADD CONSTRAINT "webinar_assignments_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "course_assignments_account_id_index" ON "course_assignments" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "webinar_assignments_account_id_index" ON "webinar_assignments" USING btree ("account_id");
--> statement-breakpoint
CREATE OR REPLACE FUNCTION remove_course_assignments() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        IF NEW.role IS DISTINCT FROM 'speaker' THEN
          DELETE FROM course_assignments WHERE account_id = NEW.id;
        END IF;
        RETURN NULL;
      END $$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION tallied(it queries) RETURNS SETOF tally_entry LANGUAGE plpgsql STABLE ROWS 5 AS $$
    BEGIN RETURN QUERY
      SELECT 'queries', it.status, CASE WHEN it.public_through IS NULL THEN 'Private' ELSE 'Public' END,
      coalesce(it.category_id, 0), 0
    UNION ALL
    SELECT 'queries by country', it.country, it.status || ' ' || CASE WHEN it.public_through IS NULL THEN 'Private' ELSE 'Public' END,
      coalesce(it.category_id, 0), 0
    WHERE it.country IS NOT NULL;
    END $$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION move_queries_with_asker() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      UPDATE queries SET country = NEW.country
      WHERE asker_id = NEW.id AND country IS DISTINCT FROM NEW.country;
      RETURN NULL;
    END $$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION remove_webinar_assignments() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        IF NEW.role IS DISTINCT FROM 'speaker' THEN
          DELETE FROM webinar_assignments WHERE account_id = NEW.id;
        END IF;
        RETURN NULL;
      END $$;
--> statement-breakpoint
CREATE OR REPLACE TRIGGER remove_course_assignments AFTER UPDATE OF role
  ON accounts FOR EACH ROW EXECUTE FUNCTION remove_course_assignments();
--> statement-breakpoint
CREATE OR REPLACE TRIGGER tally AFTER INSERT OR DELETE OR UPDATE OF status, public_through, category_id, country
  ON queries FOR EACH ROW EXECUTE FUNCTION tally_row();
--> statement-breakpoint
CREATE OR REPLACE TRIGGER move_queries_with_asker AFTER UPDATE OF country
  ON accounts FOR EACH ROW EXECUTE FUNCTION move_queries_with_asker();
--> statement-breakpoint
CREATE OR REPLACE TRIGGER remove_webinar_assignments AFTER UPDATE OF role
  ON accounts FOR EACH ROW EXECUTE FUNCTION remove_webinar_assignments();
--> statement-breakpoint
SELECT recount();

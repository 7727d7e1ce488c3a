-- A teaser could be published with a date after its webinar's, when no vet would see it in time.
UPDATE "webinar_teasers" SET "release_day" = ("webinars"."starts_at" AT TIME ZONE 'UTC')::date
FROM "webinars"
WHERE "webinars"."id" = "webinar_teasers"."webinar_id" AND "webinars"."published"
  AND "webinar_teasers"."release_day" > ("webinars"."starts_at" AT TIME ZONE 'UTC')::date;
--> statement-breakpoint
-- Failed mail jobs kept the mail server's answer, which may quote the address.
DO $$ BEGIN
  IF to_regclass('pgboss.archive') IS NOT NULL THEN
    UPDATE pgboss.job SET output = NULL WHERE name = 'send-mail' AND output IS NOT NULL;
    UPDATE pgboss.archive SET output = NULL WHERE name = 'send-mail' AND output IS NOT NULL;
  END IF;
END $$;

DROP INDEX "certificates_roster";--> statement-breakpoint
CREATE INDEX "certificates_roster" ON "certificates" USING btree ("kind","activity_id","status","earned_on","holder","id");
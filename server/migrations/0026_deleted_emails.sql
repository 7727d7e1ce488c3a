CREATE TABLE "deleted_emails" (
	"email_hash" text PRIMARY KEY NOT NULL
);

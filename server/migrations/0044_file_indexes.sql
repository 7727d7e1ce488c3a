CREATE INDEX "accounts_business_card_index" ON "accounts" USING btree ("business_card");--> statement-breakpoint
CREATE INDEX "courses_image_index" ON "courses" USING btree ("image");--> statement-breakpoint
CREATE INDEX "courses_preview_video_index" ON "courses" USING btree ("preview_video");--> statement-breakpoint
CREATE INDEX "lessons_file_index" ON "lessons" USING btree ("file");--> statement-breakpoint
CREATE INDEX "options_image_index" ON "options" USING btree ("image");--> statement-breakpoint
CREATE INDEX "questions_image_index" ON "questions" USING btree ("image");--> statement-breakpoint
CREATE INDEX "webinar_teasers_image_index" ON "webinar_teasers" USING btree ("image");--> statement-breakpoint
CREATE INDEX "webinars_image_index" ON "webinars" USING btree ("image");--> statement-breakpoint
CREATE INDEX "webinars_invitation_index" ON "webinars" USING btree ("invitation");--> statement-breakpoint
CREATE INDEX "webinars_logo_index" ON "webinars" USING btree ("logo");--> statement-breakpoint
CREATE INDEX "webinars_recording_index" ON "webinars" USING btree ("recording");--> statement-breakpoint
CREATE INDEX "uploads_file_index" ON "uploads" USING btree ("file");
import * as calls from '@vetportal/contract/announcements';
import type { Country } from '@vetportal/contract/countries';
import { pluralize } from '@vetportal/contract/pluralize';
import { eq } from 'drizzle-orm';
import { HOUR } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import { firstOrNotFound } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Api } from '../../platform/http/api';
import type { Ownership } from '../../platform/http/scope';
import { renderEmailHtml } from '../../platform/mail/email';
import type { Platform } from '../../platform/platform';
import { consume } from '../../platform/rate-limits/rate-limits';
import { toMailBrand } from '../branding';
import {
  countRecipients,
  countSubscribedVets,
  createUnsubscribeLinks,
  estimateSending,
  queueBulkMail,
  unsubscribePath,
} from '../bulk-mail';
import { courses } from '../courses';
import { loadOrganisation } from '../organisation';
import { announcementMail, isInAudience, toAnnouncementContent } from './announcement-mail';
import { listCourseChoices } from './course-choices';
import { announcements } from './tables';

interface AnnouncementRequest {
  caller: Caller;
  body: calls.Announcement;
}

/** Test messages are outside the daily limit, so they have one of their own. */
const maxTestsPerHour = 20;

const getCountries = ({ caller, body }: AnnouncementRequest): Country[] =>
  [...new Set(body.countries.length > 0 ? body.countries : caller.adminCountries)].sort();

/** The logo that a preview or a test shows. */
const getLogoCountry = (request: AnnouncementRequest): Country =>
  getCountries(request).includes('India') ? 'India' : 'Philippines';

async function loadCourse(db: Db, { body: { unfinished_course_id: id } }: AnnouncementRequest) {
  if (id === null) return undefined;
  return firstOrNotFound(await db.select().from(courses).where(eq(courses.id, id)), 'course');
}

/** Each chosen country must be the admin's, and a course must be offered in one that is. */
async function findScope(request: AnnouncementRequest, db: Db): Promise<Ownership[]> {
  const course = await loadCourse(db, request);
  const isOwnCourse = course?.countries.some((each) =>
    request.caller.adminCountries.includes(each),
  );
  const chosen = getCountries(request).map((country) => ({ countries: [country] }));
  return course && !isOwnCourse ? [course] : chosen;
}

export function sendingRoutes(api: Api, platform: Platform): void {
  const { db, clock, mail, audit } = platform;
  const links = createUnsubscribeLinks(platform);

  async function measureReach(tx: Db, request: AnnouncementRequest) {
    const course = await loadCourse(tx, request);
    const countries = getCountries(request);
    const recipients = course
      ? await countRecipients(tx, announcementMail, isInAudience(countries, course.id))
      : await countSubscribedVets(tx, countries);
    return { recipients, estimate: await estimateSending(tx, platform, recipients) };
  }

  api.handle(
    calls.sendAnnouncement,
    async (request) => {
      const { tx, caller, body } = request;
      const reach = await measureReach(tx, request);
      if (body.preview) return reach;

      const [countries, course] = [getCountries(request), await loadCourse(tx, request)];
      const { mailingId, recipients } = await queueBulkMail(tx, platform, announcementMail, {
        where: isInAudience(countries, course?.id ?? null),
        title: body.subject,
        countries,
        createdBy: caller.email,
      });
      if (mailingId !== null) {
        await tx.insert(announcements).values({
          mailingId,
          text: body.text,
          link: body.link,
          unfinishedCourseId: course?.id,
          courseTitle: course?.title ?? '',
        });
        const subject = `${body.subject}, to ${pluralize(recipients, 'vet')}`;
        await audit(tx, caller, 'Sent announcement', subject);
      }
      return { ...reach, recipients };
    },
    { scope: findScope },
  );

  api.handle(
    calls.previewAnnouncement,
    async (request) => {
      const content = toAnnouncementContent(request.body);
      const brand = toMailBrand(await loadOrganisation(db), getLogoCountry(request), '');
      const html = renderEmailHtml({ ...content, to: '', unsubscribeUrl: unsubscribePath }, brand);
      return { ...(await measureReach(db, request)), html };
    },
    { scope: findScope },
  );

  api.handle(
    calls.sendTestAnnouncement,
    {
      async prepare({ caller }) {
        const key = ['test-announcement', String(caller.id)];
        const rateLimit = { key, max: maxTestsPerHour, period: HOUR };
        await consume(db, clock.now(), [rateLimit], 'You have sent many test messages.');
        return links.createUrl(caller.id);
      },
      async run(request, unsubscribeUrl) {
        const { tx, caller, body } = request;
        const content = toAnnouncementContent({ ...body, subject: `Test: ${body.subject}` });
        const country = getLogoCountry(request);
        await mail.queue(tx, { ...content, to: caller.email, unsubscribeUrl, country });
        return { message: `A test message is on its way to ${caller.email}.` };
      },
    },
    { scope: findScope },
  );

  api.handle(
    calls.listAnnouncementCourses,
    ({ caller, query }) => listCourseChoices(db, caller, query.search),
    { scope: 'filtered' },
  );
}

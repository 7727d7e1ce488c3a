import { eq, isNotNull } from 'drizzle-orm';
import { accounts } from '../features/accounts';
import { issueCertificates } from '../features/certificates';
import { courses } from '../features/courses';
import { expectOne } from '../platform/db/rows';
import type { Portal } from '../portal';
import type { DemoContext } from './context';

/**
 * A vet who earned a course's credit and was then deleted, so that the reports have a head
 * count with someone unnamed. Not through the API, so that the outbox starts empty.
 */
export async function addDeletedVet(context: DemoContext, portal: Portal): Promise<void> {
  const { db, clock } = portal.platform;
  context.setClockDaysAgo(2);
  const { id, title, credit, accreditationNumber, countries } = expectOne(
    await db.select().from(courses).where(isNotNull(courses.credit)).orderBy(courses.id),
  );
  const vet = expectOne(
    await db
      .insert(accounts)
      .values({
        email: 'former.member@demo.example',
        status: 'approved',
        createdAt: clock.now(),
        country: countries[0],
        registrationNumber: '0092040',
        licenceExpiresOn: '2099-12-31',
      })
      .returning(),
  );
  const activity = { kind: 'course', id, title, credit, accreditationNumber } as const;
  await issueCertificates(db, [vet.id], activity, clock.now());
  await db.delete(accounts).where(eq(accounts.id, vet.id));
}

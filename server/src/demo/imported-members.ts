import { saveProfile } from '@vetportal/contract/accounts';
import { dayjs } from '@vetportal/contract/dayjs';
import { importCredits, importVets } from '@vetportal/contract/imports';
import { eq, inArray } from 'drizzle-orm';
import { accounts, startLogin } from '../features/accounts';
import { expectOne } from '../platform/db/rows';
import { createLocalClient } from '../platform/http/local-client';
import type { Portal } from '../portal';
import type { DemoContext } from './context';
import { demoVet } from './vet-profiles';

const joined = 'kavita.member@demo.example';
const invited = ['imran.member@demo.example', 'luz.member@demo.example'];

const members = `Name,Email ID,Country,Mobile No.,Reg. No.,Occupation,City
Kavita Joshi,${joined},India,9876501234,DEMO/2041,Private Practitioner,Pune
Imran Sheikh,${invited[0]},India,,DEMO/2042,Government Vet,Nagpur
Luz Villanueva,${invited[1]},Philippines,09171230045,0092041,,Cebu City
Tenzin Bhutia,tenzin.member@demo.example,India,,,,
Paolo Ramos,paolo.member@demo.example,Philippines,,0092042,Faculty Member,`;

const noChoices = { preview: false, sheet: '', columns: {}, date_order: '' } as const;

/** Members in each state: joined, invited and not invited. They and the demo vet have past credits. */
export async function addImportedMembers(context: DemoContext, portal: Portal): Promise<void> {
  const { db, clock } = portal.platform;
  const { admin, today } = context;
  const formatDaysAgo = (days: number) =>
    dayjs.utc(today).subtract(days, 'day').format('DD-MMM-YYYY');
  const credits = `Email,Reg. No.,Activity,Provider,Date,Credit
${demoVet.email},,Annual conference,State Veterinary Association (demo),${formatDaysAgo(300)},6
${demoVet.email},,Canine dermatology workshop,State Veterinary Association (demo),${formatDaysAgo(200)},2.5
${joined},,Annual conference,State Veterinary Association (demo),${formatDaysAgo(300)},6
,DEMO/2042,Annual conference,State Veterinary Association (demo),${formatDaysAgo(300)},6
,0092041,Rabies control seminar,City Veterinary Office (demo),${formatDaysAgo(150)},3`;

  context.setClockDaysAgo(9);
  await admin.call(importVets, {
    body: { ...noChoices, country: '' },
    files: { file: new File([members], 'members.csv') },
  });
  await admin.call(importCredits, {
    body: { ...noChoices, date: '' },
    files: { file: new File([credits], 'past-credits.csv') },
  });

  // Not through the API, so that the outbox starts empty.
  context.setClockDaysAgo(8);
  const isInvited = inArray(accounts.email, [joined, ...invited]);
  await db.update(accounts).set({ invitedAt: clock.now() }).where(isInvited);

  context.setClockDaysAgo(6);
  const { id } = expectOne(await db.select().from(accounts).where(eq(accounts.email, joined)));
  await createLocalClient(() => portal.app, await startLogin(db, id, today)).call(saveProfile, {
    body: {
      ...demoVet.profile,
      full_name: 'Kavita Joshi',
      phone_number: '9876501234',
      registration_number: 'DEMO/2041',
      clinic_name: 'Joshi Pet Clinic',
      clinic_address: '4 Law College Road',
      clinic_city: 'Pune',
      clinic_state: 'Maharashtra',
      clinic_pincode: '411004',
    },
  });
}

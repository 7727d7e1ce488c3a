import { countries } from '@vetportal/contract/countries';
import { issueFirstAdminLink } from '../features/accounts';
import { getDayInCountry } from '../platform/days';
import { getOutboxFolder } from '../platform/mail/transport';
import { readSettings } from '../platform/settings';
import { openPortal } from '../portal';
import { listen } from './listen';

export async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  const portal = await openPortal(settings);
  const link = await issueFirstAdminLink(portal.platform);
  // The first use of a time zone loads its data, which would stall every request meanwhile.
  for (const country of countries) getDayInCountry(country, portal.platform.clock.now());
  await listen(portal);

  console.log(`Vet Portal is running at ${settings.publicUrl}`);
  if (link) console.log(`There is no admin yet. This one-time link creates the first:\n${link}`);
  if (!settings.smtpUrl) {
    console.log(
      `No mail is sent without SMTP_URL. It is kept, one-time codes included, in ${getOutboxFolder(settings)}`,
    );
  }
  if (!settings.databaseUrl) {
    console.log(
      'The embedded database suits a small site. A busy one needs PostgreSQL (DATABASE_URL).',
    );
  }
}

import { firstAdminLink } from '../features/accounts';
import { readSettings } from '../platform/settings';
import { openPortal } from '../portal';
import { listen } from './listen';

export async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  const portal = await openPortal(settings);
  const link = await firstAdminLink(portal.platform);
  await listen(portal);

  console.log(`Vet Portal is running at ${settings.publicUrl}`);
  if (link) console.log(`There is no admin yet. This one-time link creates the first:\n${link}`);
  if (!settings.databaseUrl) {
    console.log(
      'The embedded database is for trials: a live site needs PostgreSQL (DATABASE_URL).',
    );
  }
}

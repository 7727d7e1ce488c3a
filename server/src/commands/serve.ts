import { readSettings } from '../platform/settings';
import { openPortal } from '../portal';
import { listen } from './listen';

export async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  const portal = await openPortal(settings);
  await listen(portal);

  console.log(`Vet Portal is running at ${settings.publicUrl}`);
  if (!settings.databaseUrl) {
    console.log(
      'The embedded database is for trials: a live site needs PostgreSQL (DATABASE_URL).',
    );
  }
}

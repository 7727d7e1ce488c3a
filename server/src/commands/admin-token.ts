import { emailSchema } from '@vetportal/contract/credentials';
import { and, eq } from 'drizzle-orm';
import { accounts, startLogin } from '../features/accounts';
import { createAudit } from '../platform/audit/audit';
import { createClock } from '../platform/clock';
import { createLog } from '../platform/log';
import { openDatabase } from '../platform/platform';
import { readSettings } from '../platform/settings';
import { explainFolderInUse } from './folder-in-use';

/** Starts a login for an admin and prints its token. Single sign-on leaves no other way to get one. */
export async function printAdminToken(address: string): Promise<void> {
  const settings = readSettings(process.env);
  const email = emailSchema().validateSync(address);
  const clock = createClock();
  const database = await openDatabase(settings, createLog(settings.logLevel)).catch(
    explainFolderInUse(settings, 'Stop it, run this again and restart it.'),
  );
  try {
    const token = await database.db.transaction(async (tx) => {
      const [admin] = await tx
        .select()
        .from(accounts)
        .where(and(eq(accounts.email, email), eq(accounts.status, 'admin')));
      if (!admin) throw new Error(`${email} is not an admin.`);
      await createAudit(clock)(
        tx,
        { email: 'command line' },
        'Made a login token for admin',
        email,
      );
      return startLogin(tx, admin.id, clock.now());
    });
    console.log(token);
  } finally {
    await database.close();
  }
}

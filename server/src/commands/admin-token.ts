import { emailSchema } from '@vetportal/contract/credentials';
import { and, eq } from 'drizzle-orm';
import { accounts, startLogin } from '../features/accounts';
import { readSettings } from '../platform/settings';
import { commandLineActor, withDatabase } from './admin-database';

/** Starts a login for an admin and prints its token. Single sign-on leaves no other way to get one. */
export async function printAdminToken(address: string): Promise<void> {
  const settings = readSettings(process.env);
  const email = emailSchema().validateSync(address);
  const advice = 'Stop it, run this again and restart it.';
  await withDatabase(settings, advice, async (database, { audit, clock }) => {
    const token = await database.db.transaction(async (tx) => {
      const [admin] = await tx
        .select()
        .from(accounts)
        .where(and(eq(accounts.email, email), eq(accounts.status, 'admin')));
      if (!admin) throw new Error(`${email} is not an admin.`);
      await audit(tx, commandLineActor, 'Made a login token for admin', email);
      return startLogin(tx, admin.id, clock.now());
    });
    console.log(token);
  });
}

import { randomBytes } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { emailSchema, newPasswordSchema } from '@vetportal/contract/credentials';
import { addAdmin, requireStrongPassword } from '../features/accounts';
import { createAudit } from '../platform/audit/audit';
import { createClock } from '../platform/clock';
import { createLog } from '../platform/log';
import { openDatabase } from '../platform/platform';
import { readSettings } from '../platform/settings';
import { explainFolderInUse } from './folder-in-use';

export async function runAdminAdd(
  address: string,
  options: { passwordStdin?: boolean },
): Promise<void> {
  const settings = readSettings(process.env);
  const email = emailSchema().validateSync(address);
  const stdinPassword = options.passwordStdin
    ? newPasswordSchema().validateSync((await text(process.stdin)).replace(/\r?\n$/, ''))
    : undefined;
  if (stdinPassword)
    await requireStrongPassword({ password: stdinPassword, field: 'password', owner: { email } });
  // The suffix guarantees one character of each required class.
  const generatedPassword =
    stdinPassword || settings.oidc ? undefined : `${randomBytes(12).toString('hex')}#Vp7`;
  const password = stdinPassword ?? generatedPassword;

  const clock = createClock();
  const database = await openDatabase(settings, createLog(settings.logLevel)).catch(
    explainFolderInUse(
      settings,
      'Stop it, run this again and restart it; or invite the admin from Management.',
    ),
  );
  try {
    const { isNew } = await addAdmin(database.db, { email, password, now: clock.now() });
    if (!isNew && !password) {
      console.log(`${email} is already an admin.`);
      return;
    }
    const action = isNew ? 'Added admin' : 'Set the password of admin';
    await createAudit(clock)(database.db, { email: 'command line' }, action, email);
    console.log(`${action} ${email}.`);
    if (generatedPassword) console.log(`Password: ${generatedPassword}`);
  } finally {
    await database.close();
  }
}

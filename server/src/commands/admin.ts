import { randomBytes } from 'node:crypto';
import { emailSchema, newPasswordSchema } from '@vetportal/contract/credentials';
import { describeRole } from '@vetportal/contract/management';
import { addAdmin, changeRole, requireStrongPassword } from '../features/accounts';
import { features } from '../features/all';
import { readSettings } from '../platform/settings';
import { removeAuthenticatorByCommand } from './admin-authenticator';
import { commandLineActor as actor, withDatabase } from './admin-database';
import { parseRoleOptions, type RoleOptions } from './admin-role';
import { readStdinPassword } from './stdin-password';

export interface AdminAddOptions extends RoleOptions {
  passwordStdin?: boolean;
}

export async function runAdminAdd(address: string, options: AdminAddOptions): Promise<void> {
  const settings = readSettings(process.env);
  const email = emailSchema().validateSync(address);
  const access = parseRoleOptions(options);
  const stdinPassword = options.passwordStdin
    ? newPasswordSchema().validateSync(await readStdinPassword())
    : undefined;
  if (stdinPassword)
    await requireStrongPassword({ password: stdinPassword, field: 'password', owner: { email } });
  // The suffix guarantees one character of each required class.
  const generatedPassword =
    stdinPassword || settings.oidc ? undefined : `${randomBytes(12).toString('hex')}#Vp7`;
  const password = stdinPassword ?? generatedPassword;

  const advice = 'Stop it, run this again and restart it; or invite the admin from Management.';
  await withDatabase(settings, advice, async (database, platform) => {
    const { audit, clock } = platform;
    // One transaction, so that a change of role that is refused leaves the password alone.
    const messages = await database.db.transaction(async (tx) => {
      const { id, isNew } = await addAdmin(tx, { email, password, now: clock.now(), access });
      if (isNew) {
        const role = describeRole(access?.role ?? 'master', access?.adminCountries ?? []);
        await audit(tx, actor, 'Added admin', `${email}: ${role}`);
        return [`Added admin ${email}`, `Role: ${role}`];
      }
      const done = [];
      if (password) {
        await audit(tx, actor, 'Set the password of admin', email);
        done.push(`Set the password of admin ${email}`);
      }
      if (access) {
        const context = { platform, features, actor };
        done.push(...(await changeRole(tx, context, { id, access })));
      }
      return done.length > 0 ? done : [`${email} is already an admin`];
    });
    if (password && (await removeAuthenticatorByCommand(database, platform, email, actor))) {
      messages.push('Removed their authenticator app and its recovery codes');
    }
    for (const message of messages) console.log(`${message}.`);
    if (generatedPassword) console.log(`Password: ${generatedPassword}`);
  });
}

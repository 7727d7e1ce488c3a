#!/usr/bin/env node
import { Command } from 'commander';
import type { AdminAddOptions } from './commands/admin';
import { addTeamCommands } from './commands/team-commands';

// Each command loads its code when it runs, so that `--help` is instant.
const program = new Command('vetportal')
  .description('Vet Portal: continuing education for veterinarians')
  .addHelpText('after', '\nSettings are environment variables: see docs/operators/settings.md.');

program
  .command('demo')
  .description('serve the portal with demo content, and print the demo logins')
  .action(async () => (await import('./commands/demo')).demo());

program
  .command('serve')
  .description('migrate the database and serve the portal')
  .action(async () => (await import('./commands/serve')).serve());

program
  .command('worker')
  .description('run background jobs and convert videos, and serve nothing')
  .action(async () => (await import('./commands/worker')).work());

const admins = program.command('admin').description('manage admins');

admins
  .command('add <email>')
  .description("create an admin, or set that admin's password and remove their authenticator app")
  .option(
    '--password-stdin',
    'read the password from standard input; otherwise one is made and printed',
  )
  .option('--role <role>', 'master, admin or speaker; a new admin is otherwise a master')
  .option(
    '--country <name>',
    'India or Philippines, for the role admin; give it twice for both',
    (name, earlier: string[] | undefined) => [...(earlier ?? []), name],
  )
  .action(async (email: string, options: AdminAddOptions) =>
    (await import('./commands/admin')).runAdminAdd(email, options),
  );

admins
  .command('token <email>')
  .description('print a login token for that admin, with no password')
  .action(async (email: string) => (await import('./commands/admin-token')).printAdminToken(email));

program
  .command('backup <file>')
  .description('write all rows and files to one archive')
  .action(async (file: string) => (await import('./commands/backup')).backup(file));

program
  .command('restore <file>')
  .description('check an archive, and load it into an empty portal')
  .action(async (file: string) => (await import('./commands/restore')).restore(file));

addTeamCommands(program)
  .command('new <name>')
  .description('write a working module into the folder <name>')
  .action(async (name: string) => (await import('./commands/module-new')).scaffoldModule(name));

try {
  await program.parseAsync();
} catch (error) {
  const { unwrapQueryError } = await import('./platform/log');
  console.error(`vetportal: ${unwrapQueryError(error).message.replace(/\s*\n\s*/g, ' ')}`);
  process.exit(1);
}

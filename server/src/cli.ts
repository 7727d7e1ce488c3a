#!/usr/bin/env node
import { Command } from 'commander';
import type { AdminAddOptions } from './commands/admin';
import type { PublishOptions, RollbackOptions } from './commands/module';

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
  .command('login <email>')
  .description('log in to the portal at VETPORTAL_URL, and print a token for VETPORTAL_TOKEN')
  .option('--password-stdin', 'read the password from standard input; otherwise it is asked for')
  .option('--code <code>', "the code of the admin's authenticator app")
  .action(async (email: string, options: { passwordStdin?: boolean; code?: string }) =>
    (await import('./commands/login')).printLoginToken(email, options),
  );

program
  .command('backup <file>')
  .description('write all rows and files to one archive')
  .action(async (file: string) => (await import('./commands/backup')).backup(file));

program
  .command('restore <file>')
  .description('check an archive, and load it into an empty portal')
  .action(async (file: string) => (await import('./commands/restore')).restore(file));

const modules = program
  .command('module')
  .description('write and release modules')
  .addHelpText(
    'afterAll',
    '\nAll but "new" reach a running portal through VETPORTAL_URL and VETPORTAL_TOKEN.',
  );

modules
  .command('new <name>')
  .description('write a working module into the folder <name>')
  .action(async (name: string) => (await import('./commands/module-new')).scaffoldModule(name));

modules
  .command('publish <dir...>')
  .description('release built modules from their dist folders, all or none')
  .option('--percent <n>', 'stage the release to this share of people')
  .option('--dry-run', 'run every check, and publish nothing')
  .option('--no-fallback', 'forbid going back to an earlier release, as when this corrects a dose')
  .action(async (folders: string[], options: PublishOptions) =>
    (await import('./commands/module')).publishModules(folders, options),
  );

modules
  .command('list')
  .description('show the releases')
  .option('--json', 'as JSON')
  .action(async (options: { json?: boolean }) =>
    (await import('./commands/module')).listModules(options),
  );

modules
  .command('errors <name>')
  .description("list what a module threw in users' browsers, with the source lines")
  .option('--json', 'as JSON')
  .action(async (name: string, options: { json?: boolean }) =>
    (await import('./commands/module-errors')).printModuleErrors(name, options),
  );

modules
  .command('rollback <name>')
  .description('end a staged release, or else go back one')
  .option('--to <version>', 'make this version live')
  .option('--confirm', 'go ahead even if that undoes a release that forbids falling back')
  .action(async (name: string, options: RollbackOptions) =>
    (await import('./commands/module')).rollBackModule(name, options),
  );

for (const [change, description] of [
  ['promote', 'give a staged release to everyone'],
  ['remove', 'withdraw a module; rollback brings it back'],
] as const) {
  modules
    .command(`${change} <name>`)
    .description(description)
    .action(async (name: string) => (await import('./commands/module')).changeModule(change, name));
}

try {
  await program.parseAsync();
} catch (error) {
  const { unwrapQueryError } = await import('./platform/log');
  console.error(`vetportal: ${unwrapQueryError(error).message.replace(/\s*\n\s*/g, ' ')}`);
  process.exit(1);
}

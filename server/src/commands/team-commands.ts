import type { Command } from 'commander';
import type { PublishOptions, RollbackOptions } from './module';

/** Adds the commands that need only a running portal, and returns the `module` command. */
export function addTeamCommands(program: Command): Command {
  program
    .command('login <email>')
    .description('log in to the portal at VETPORTAL_URL, and print a token for VETPORTAL_TOKEN')
    .option('--password-stdin', 'read the password from standard input; otherwise it is asked for')
    .option('--code <code>', "the code of the admin's authenticator app")
    .action(async (email: string, options: { passwordStdin?: boolean; code?: string }) =>
      (await import('./login')).printLoginToken(email, options),
    );

  const modules = program
    .command('module')
    .description('write and release modules')
    .addHelpText(
      'afterAll',
      '\nA running portal is reached through VETPORTAL_URL and VETPORTAL_TOKEN.',
    );

  modules
    .command('publish <dir...>')
    .description('release built modules from their dist folders, all or none')
    .option('--percent <n>', 'stage the release to this share of people')
    .option('--dry-run', 'run every check, and publish nothing')
    .option(
      '--no-fallback',
      'forbid going back to an earlier release, as when this corrects a dose',
    )
    .action(async (folders: string[], options: PublishOptions) =>
      (await import('./module')).publishModules(folders, options),
    );

  modules
    .command('list')
    .description('show the releases')
    .option('--json', 'as JSON')
    .action(async (options: { json?: boolean }) => (await import('./module')).listModules(options));

  modules
    .command('errors <name>')
    .description("list what a module threw in users' browsers, with the source lines")
    .option('--json', 'as JSON')
    .action(async (name: string, options: { json?: boolean }) =>
      (await import('./module-errors')).printModuleErrors(name, options),
    );

  modules
    .command('rollback <name>')
    .description('end a staged release, or else go back one')
    .option('--to <version>', 'make this version live')
    .option('--confirm', 'go ahead even if a release forbids it, or stored data does not fit')
    .action(async (name: string, options: RollbackOptions) =>
      (await import('./module')).rollBackModule(name, options),
    );

  for (const [change, description] of [
    ['promote', 'give a staged release to everyone'],
    ['remove', 'withdraw a module; rollback brings it back'],
  ] as const) {
    modules
      .command(`${change} <name>`)
      .description(description)
      .action(async (name: string) => (await import('./module')).changeModule(change, name));
  }

  modules
    .command('upgrade [dir]')
    .description("replace a module's copy of the kit with the portal's, and install it")
    .action(async (folder: string | undefined) =>
      (await import('./module-upgrade')).upgradeModule(folder ?? '.'),
    );

  return modules;
}

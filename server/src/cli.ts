#!/usr/bin/env node
import { Command } from 'commander';

// Each command loads its code when it runs, so that `--help` is instant.
const program = new Command('vetportal')
  .description('Vet Portal: continuing education for veterinarians')
  .addHelpText('after', '\nSettings are environment variables: see docs/operations.md.');

program
  .command('demo')
  .description('serve the portal with demo content, and print the demo logins')
  .action(async () => (await import('./commands/demo')).demo());

program
  .command('serve')
  .description('migrate the database and serve the portal')
  .action(async () => (await import('./commands/serve')).serve());

program
  .command('admin')
  .description('manage admins')
  .command('add <email>')
  .description("create an admin, or set that admin's password")
  .option(
    '--password-stdin',
    'read the password from standard input; otherwise one is made and printed',
  )
  .action(async (email: string, options: { passwordStdin?: boolean }) =>
    (await import('./commands/admin')).adminAdd(email, options),
  );

try {
  await program.parseAsync();
} catch (error) {
  const { withoutParameters } = await import('./platform/log');
  console.error(`vetportal: ${withoutParameters(error).message.replace(/\s*\n\s*/g, ' ')}`);
  process.exit(1);
}

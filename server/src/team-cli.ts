#!/usr/bin/env node
// The `vetportal` command in a module's folder. It is bundled whole, and needs no server.
import { Command } from 'commander';
import { addTeamCommands } from './commands/team-commands';

const program = new Command('vetportal').description('Release a module to a Vet Portal');
addTeamCommands(program);

program.parseAsync().catch((error: Error) => {
  console.error(`vetportal: ${error.message.replace(/\s*\n\s*/g, ' ')}`);
  process.exit(1);
});

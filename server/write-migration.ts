// Writes one migration for the changes to the tables and to the declared functions and triggers.
// Its arguments go to `drizzle-kit generate`.
import { execFileSync } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { migrationsFolder } from './src/platform/db/database';
import { openEmbedded } from './src/platform/db/embedded';
import { diffSqlDeclarations } from './src/platform/sql-declarations/diff';
import { sqlDeclarations } from './src/sql-declarations';

const drizzleKit = fileURLToPath(new URL('bin.cjs', import.meta.resolve('drizzle-kit')));

/** Returns the path of the migration that drizzle-kit wrote, if it wrote one. */
async function generateMigration(...options: string[]): Promise<string | undefined> {
  const before = await readdir(migrationsFolder);
  execFileSync(process.execPath, [drizzleKit, 'generate', ...options], { stdio: 'inherit' });
  const added = (await readdir(migrationsFolder)).find((name) => !before.includes(name));
  return added && join(migrationsFolder, added);
}

async function diffMigratedDatabase(): Promise<string[]> {
  const folder = await mkdtemp(join(tmpdir(), 'vetportal-migration-'));
  const database = await openEmbedded(folder, { fsync: false });
  try {
    await database.migrate();
    return await diffSqlDeclarations(database.db, sqlDeclarations);
  } finally {
    await database.close();
    await rm(folder, { recursive: true });
  }
}

const options = process.argv.slice(2);
// Tables first, since a function may read a new column.
const tableMigrationPath = await generateMigration(...options);
const statements = await diffMigratedDatabase();

if (statements.length === 0) {
  console.log('No function or trigger has changed.');
} else {
  const path = tableMigrationPath ?? (await generateMigration('--custom', ...options));
  if (!path) throw new Error('drizzle-kit wrote no migration.');
  const tableSql = tableMigrationPath ? [await readFile(path, 'utf8')] : [];
  const parts = [...tableSql, ...statements.map((statement) => `${statement};`)];
  await writeFile(path, `${parts.join('\n--> statement-breakpoint\n')}\n`);
  console.log(`Wrote the changed functions and triggers to ${path}`);
}

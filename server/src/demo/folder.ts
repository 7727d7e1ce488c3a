import { readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { lockFolder } from '../platform/db/embedded';

interface Login {
  email: string;
  password: string;
}

export interface DemoLogins {
  admin: Login;
  /** Missing, like `speaker`, from a demo that was seeded before there were roles. */
  countryAdmin?: Login;
  speaker?: Login;
  vet: Login;
}

/** Marks a folder as a demo's. It contains null while seeding, and the logins afterwards. */
const markerFile = 'demo.json';

/** Returns the logins of a fully seeded demo. Otherwise clears any partial one and returns null. */
export async function prepareDemoFolder(dataDir: string): Promise<DemoLogins | null> {
  const unlock = await lockFolder(dataDir);
  try {
    const entries = await readdir(dataDir);
    const dataFolders = entries.filter((name) => ['database', 'files', 'outbox'].includes(name));
    if (entries.includes(markerFile)) {
      const logins = JSON.parse(
        await readFile(join(dataDir, markerFile), 'utf8'),
      ) as DemoLogins | null;
      if (logins && dataFolders.includes('database')) return logins;
      for (const name of dataFolders) await rm(join(dataDir, name), { recursive: true });
    } else if (dataFolders.length > 0) {
      throw new Error(`${dataDir} holds a portal that is not a demo. Set another DATA_DIR.`);
    }
    await saveDemoLogins(dataDir, null);
    return null;
  } finally {
    unlock();
  }
}

export async function saveDemoLogins(dataDir: string, logins: DemoLogins | null): Promise<void> {
  const path = join(dataDir, markerFile);
  await writeFile(`${path}.part`, JSON.stringify(logins, null, 2), { mode: 0o600 });
  await rename(`${path}.part`, path);
}

// Seeding a demo takes about 40 s of CPU time, so `.ci/run` does it once. The package test saves its
// new demo's data in the folder TEST_SEEDED_DEMO, and the Cypress run starts from a copy.
import { existsSync } from 'node:fs';
import { cp, rename } from 'node:fs/promises';

const folder = process.env.TEST_SEEDED_DEMO;

/** @param {{ dataDir: string, stop(): Promise<unknown>, start(args: string[]): Promise<string> }} demo */
export async function saveSeededDemo(demo) {
  if (!folder) return;
  await demo.stop();
  await cp(demo.dataDir, `${folder}.part`, { recursive: true });
  await rename(`${folder}.part`, folder);
  await demo.start(['demo']);
}

/**
 * Does nothing if no data has been saved yet, and the demo then seeds its own.
 * @param {string} dataDir
 */
export async function copySeededDemo(dataDir) {
  if (folder && existsSync(folder)) await cp(folder, dataDir, { recursive: true });
}

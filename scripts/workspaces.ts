import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '@vetportal/test-support/run';

export interface Workspace {
  folder: string;
  scripts: Record<string, string>;
  /** The folders of the other workspaces that it depends on. */
  uses: string[];
}

interface PackageJson {
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
}

export const workspaces: Workspace[] = readdirSync(root)
  .filter((folder) => existsSync(join(root, folder, 'package.json')))
  .map((folder) => {
    const json = JSON.parse(
      readFileSync(join(root, folder, 'package.json'), 'utf8'),
    ) as PackageJson;
    const uses = Object.keys(json.dependencies ?? {}).flatMap(
      (name) => /^@vetportal\/(.+)/.exec(name)?.[1] ?? [],
    );
    return { folder, scripts: json.scripts ?? {}, uses };
  });

export const moduleFolders = workspaces
  .map(({ folder }) => folder)
  .filter((folder) => folder.startsWith('mfe-'));

// Checks the format, lint, types and quick tests of what differs from a commit. That is the
// argument, or else the point where this branch left its upstream branch or main.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { publicPackages } from '@vetportal/test-support/packages';
import { main, root, run } from '@vetportal/test-support/run';

interface Step {
  name: string;
  command: [program: string, ...args: string[]];
}

const git = async (...args: string[]) =>
  (await run('git', args, { quiet: true })).split(/[\0\n]/).filter(Boolean);

async function listChangedFiles(base?: string): Promise<string[]> {
  const diff = (commit: string) => git('diff', '--name-only', '-z', '--merge-base', commit, '--');
  const changed = await (base ? diff(base) : diff('@{upstream}').catch(() => diff('main')));
  return [...changed, ...(await git('ls-files', '-z', '--others', '--exclude-standard'))];
}

const unique = (values: (string | undefined)[]) => [...new Set(values.flatMap((v) => v ?? []))];

/** The workspace that a file belongs to, if any. */
function findPackage(file: string): string | undefined {
  const [folder = ''] = file.split('/');
  return existsSync(join(root, folder, 'tsconfig.json')) ? folder : undefined;
}

/** The tests to run for a file: itself, its server feature or platform folder, or its package. */
function findTestScope(file: string): string | undefined {
  if (!findPackage(file)) return undefined;
  if (file.includes('.test.')) return file;
  const scope = /^server\/src\/((features|platform)\/)?[^/]+\/|^(?!server)[^/]+\/src\//;
  return scope.exec(file)?.[0];
}

function planSteps(changed: string[]): Step[] {
  const present = changed.filter((file) => existsSync(join(root, file)));
  const steps: Step[] = [];
  function add(name: string, command: Step['command'], targets: string[]): void {
    if (targets.length > 0) steps.push({ name, command: [...command, ...targets] });
  }

  add('Format', ['oxfmt', '--check', '--no-error-on-unmatched-pattern'], present);
  add(
    'Lint',
    ['eslint', '--max-warnings=0', '--no-warn-ignored'],
    present.filter((file) => /\.(tsx?|js|css)$/.test(file)),
  );
  add(
    'Oxlint',
    ['oxlint', '--no-error-on-unmatched-pattern'],
    present.filter((file) => /\.tsx?$/.test(file)),
  );
  const packages = unique(changed.map(findPackage));
  add(
    'Types',
    ['lerna', 'run', 'typecheck', '--loglevel=warn', '--include-dependents'],
    packages.map((folder) => `--scope=@vetportal/${folder}`),
  );
  if (changed.some((file) => /^(bench|scripts|test-support)\//.test(file))) {
    steps.push({ name: 'Types of tools', command: ['tsc'] });
  }
  if (packages.some((folder) => publicPackages.includes(folder))) {
    steps.push({ name: 'Public API', command: ['tsx', 'scripts/record-contracts.ts'] });
  }
  const quickly = ['--passWithNoTests', '--testPathIgnorePatterns=\\.slow\\.test\\.'];
  add(
    'Tests',
    ['npm', 'run', '--silent', 'test:jest', '--', ...quickly, '--'],
    unique(changed.map(findTestScope)),
  );
  return steps;
}

async function runStep({ name, command: [program, ...args] }: Step): Promise<boolean> {
  try {
    const output = await run(program, args, { quiet: true });
    const tests = /^Tests: +(.*)/m.exec(output)?.[1];
    console.log(`✓ ${name}${tests ? `: ${tests}` : ''} (at ${Math.round(process.uptime())} s)`);
    return true;
  } catch (error) {
    console.error(`✗ ${name}\n${(error as Error).message}\n`);
    return false;
  }
}

await main(async () => {
  const changed = await listChangedFiles(process.argv[2]);
  if (changed.length === 0) {
    console.log('Nothing has changed. To check the last commit, run "npm run check -- HEAD~1".');
    return;
  }
  const passed = await Promise.all(planSteps(changed).map(runStep));
  if (passed.includes(false)) throw new Error('Some checks failed.');
});

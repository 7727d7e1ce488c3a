import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findOwnCalls } from './own-calls';

const sources = {
  'call.ts': `
    export const defineCall = <const C extends { path: string }>(call: C): C => call;
    export const base = { method: 'POST', audience: 'vet' } as const;
    export const prefix = '/api/doses';`,
  'Page.tsx': `
    import { base, defineCall, defineCall as declare, prefix } from './call';
    const plain = defineCall({ method: 'GET', path: '/api/plain/', audience: 'vet' });
    const spread = declare({ ...plain, method: 'DELETE' });
    const bare = { ...plain, path: '/api/bare/' };
    const route = { path: '/page', audience: ['vet'] };
    export default () => <p>{defineCall({ ...base, path: \`\${prefix}/inner/\` }).path}</p>;
    const computed = (name: string) => defineCall({ ...base, path: \`/api/\${name}/\` });`,
};

test("a module's own calls are found however they are written, or else reported", () => {
  const folder = mkdtempSync(join(tmpdir(), 'vetportal-calls-'));
  for (const [name, text] of Object.entries(sources)) writeFileSync(join(folder, name), text);
  const found = findOwnCalls(folder, [join(folder, 'Page.tsx')]);
  rmSync(folder, { recursive: true });
  expect(found).toEqual({
    operations: [
      'GET /api/plain/',
      'DELETE /api/plain/',
      'GET /api/bare/',
      'POST /api/doses/inner/',
    ],
    problems: [expect.stringContaining('Page.tsx:8: the method and path')],
  });
});

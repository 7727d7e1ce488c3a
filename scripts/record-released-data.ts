// Records a released version's stored data and API responses, for server/src/released-data.test.ts.
// Its argument is the folder of that version, already built.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import { freePort } from '@vetportal/test-support/ports.js';
import { main, run, root } from '@vetportal/test-support/run';
import { eventually } from '@vetportal/test-support/eventually';

interface Login {
  email: string;
  password: string;
}

const callsByRole = {
  admin: [
    'POST category/category_homepage',
    'POST courses/admin/course_homepage',
    'GET curriculum/admin/getcontent/1',
    'POST learningcontent/admin/content_homepage',
    'POST queries/querydetails',
    'POST usermanagement/admin/admin_landingpage {"country":"India"}',
    'POST usermanagement/admin/user_homepage',
    'GET usermanagement/admin/homepagedropdown',
    'GET usermanagement/admin/notifications',
    'POST webinars/admin/webinar_homepage',
    'GET webinars/admin/getwebinar/1',
    'POST certificates/admin/list',
  ],
  vet: [
    'GET login/login_refresh',
    'GET vetQueries/login/homepage',
    'POST vetQueries/querydetails {"query_type":"all_queries"}',
    'POST vetcourses/explore_course_details {"all_courses":true}',
    'POST vetcourses/explore_course_details {"all_courses":false}',
    ...[1, 2, 3, 4].map((id) => `POST vetcourses/sideview {"course_id":${id}}`),
    'GET cpd/record',
    'GET vetcourses/dropdowndetails',
    'POST learningcontent/vet/newsearch',
    'POST learningcontent/vet/newsearch {"search":["vaccin"]}',
    'POST learningcontent/vet/single_object {"learning_content_id":1}',
    'POST vetwebinars/webinar_details',
  ],
};

async function recordCalls(origin: string, logins: Record<string, Login>): Promise<object[]> {
  async function sendCall(line: string, token = '') {
    const [method = '', path, json = method === 'POST' ? '{}' : undefined] = line.split(' ');
    const url = `/api/${path}/`;
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const response = await fetch(origin + url, { method, headers, body: json });
    const text = await response.text();
    if (!response.ok) throw new Error(`${line} answered ${text}`);
    const payload = json && (JSON.parse(json) as object);
    return { token, method, url, payload, answer: JSON.parse(text) as { id_token?: string } };
  }
  const calls = [];
  for (const [role, lines] of Object.entries(callsByRole)) {
    const login = JSON.stringify({
      username: logins[role]?.email,
      password: logins[role]?.password,
    });
    const { answer } = await sendCall(`POST login/user_login ${login}`);
    for (const line of lines) calls.push(await sendCall(line, answer.id_token));
  }
  return calls;
}

await main(async () => {
  const release = process.argv[2] ?? root;
  const json = await readFile(join(release, 'package.json'), 'utf8');
  const { version } = JSON.parse(json) as { version: string };
  const migrations = await readdir(join(release, 'server/migrations'));
  const schema = migrations.filter((name) => name.endsWith('.sql')).length;
  const fixture = join(root, 'server/fixtures/released', `${version}-schema${schema}`);
  const [DATA_DIR, PORT] = [await mkdtemp(join(tmpdir(), 'vetportal-')), String(await freePort())];
  const env = { DATA_DIR, PORT, PUBLIC_URL: 'http://127.0.0.1:4000' };

  const demo = spawn(process.execPath, [join(release, 'server/dist/cli.js'), 'demo'], { env });
  let output = '';
  demo.stdout.on('data', (text: Buffer) => (output += text.toString()));
  const parseLogin = (role: string): Login => {
    const [, email, password] = new RegExp(`${role} +(\\S+@\\S+) +(\\S+)`).exec(output) ?? [];
    if (!email || !password) throw new Error(`The demo did not start.\n${output}`);
    return { email, password };
  };
  let recorded;
  try {
    const logins = await eventually(
      () => ({ admin: parseLogin('Admin'), vet: parseLogin('Vet') }),
      600,
    );
    const calls = await recordCalls(`http://127.0.0.1:${PORT}`, logins);
    recorded = { at: new Date(), vet: logins.vet, calls };
  } finally {
    if (demo.kill()) await once(demo, 'close');
  }

  // Module releases are left out to keep the fixture small. The server publishes its own at start.
  const database = await PGlite.create(join(DATA_DIR, 'database'));
  await database.exec('truncate releases, released_files cascade');
  const { rows } = await database.query<object>(
    'select catalog_version_no as "catalogVersion" from pg_control_system()',
  );
  await database.close();
  await rm(join(DATA_DIR, 'files', 'modules'), { recursive: true });

  await mkdir(join(fixture, '..'), { recursive: true });
  await writeFile(`${fixture}.json.gz`, gzipSync(JSON.stringify({ ...recorded, ...rows[0] })));
  await run(process.execPath, [join(release, 'server/dist/cli.js'), 'backup', `${fixture}.tar`], {
    env,
  });
  await rm(DATA_DIR, { recursive: true });
});

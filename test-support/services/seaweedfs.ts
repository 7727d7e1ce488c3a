import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePorts } from '../ports.js';
import { findProgram, root, run } from '../run';
import type { Service } from './service';
import { eventually } from '../eventually';

const installFolder = join(root, '.cache', 'seaweedfs');
const keys = { accessKey: 'test-key', secretKey: 'test-secret' };

async function findWeed(): Promise<string> {
  const installed = findProgram('weed', [join(installFolder, 'bin')]);
  if (installed) return installed;
  if (!findProgram('micromamba')) {
    throw new Error(
      "SeaweedFS is needed. Put its 'weed' on the PATH, or 'micromamba' to fetch it.",
    );
  }
  console.log('Installing SeaweedFS from conda-forge…');
  const args = ['create', '-y', '-p', installFolder, '-c', 'conda-forge', 'seaweedfs'];
  await run('micromamba', args, { quiet: true });
  return join(installFolder, 'bin', 'weed');
}

/** A throw-away S3 server on loopback. Its URL contains its keys as the user and password. */
export async function startSeaweedFs(): Promise<Service> {
  const weed = await findWeed();
  const folder = await mkdtemp(join(tmpdir(), 'vetportal-s3-'));
  const identities = [{ name: 'test', credentials: [keys], actions: ['Admin', 'Read', 'Write'] }];
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities }));

  const listeners = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [
    `${part}.port`,
    `${part}.port.grpc`,
  ]);
  const ports = await freePorts(listeners.length);
  const args = [
    ...['server', '-s3', `-dir=${folder}`, '-s3.config=s3.json', '-s3.port.iceberg=0'],
    ...['-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false'],
    ...['-master.volumeSizeLimitMB=64', '-volume.max=500', '-volume.minFreeSpace=0'],
    ...listeners.map((name, index) => `-${name}=${ports[index]}`),
  ];
  const endpoint = `http://127.0.0.1:${ports[0]}`;
  let server: ChildProcess | undefined;
  process.once('exit', () => server?.kill('SIGKILL'));

  async function resume(): Promise<void> {
    server = spawn(weed, args, { cwd: folder, stdio: 'ignore' });
    // The S3 port is the last to open.
    await eventually(async () => (await fetch(`${endpoint}/status`)).text());
  }
  async function halt(): Promise<void> {
    if (server?.kill('SIGKILL')) await once(server, 'close');
  }

  await resume();
  return {
    url: endpoint.replace('//', `//${keys.accessKey}:${keys.secretKey}@`),
    halt,
    resume,
    async stop() {
      await halt();
      await rm(folder, { recursive: true });
    },
  };
}

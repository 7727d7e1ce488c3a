import { execFile } from 'node:child_process';
import { setPriority } from 'node:os';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { MB } from '@vetportal/contract/limits';
import { SECOND } from '../../platform/clock';
import { installPath } from '../../platform/install-folder';
import { backgroundPriority } from '../../platform/threads/priority';

export interface ReadingCaps {
  milliseconds: number;
  /** The resident memory of the whole reading process. */
  bytes: number;
  /** Text past this many characters is left out. */
  characters: number;
}

export const readingCaps: ReadingCaps = {
  milliseconds: 60 * SECOND,
  bytes: 512 * MB,
  characters: 1_000_000,
};

// The reader is text, so that it runs alike from source and from the bundle. A heap limit would
// miss the buffers into which a PDF unpacks, so a second thread watches the process's memory.
const reader = String.raw`
  import { buffer } from 'node:stream/consumers';
  import { Worker } from 'node:worker_threads';
  import { getDocumentProxy } from 'unpdf';

  const caps = JSON.parse(process.argv[1]);
  const watch = 'setInterval(() => process.memoryUsage.rss() > ' + caps.bytes +
    ' && process.kill(process.pid, "SIGKILL"), 20)';
  const watcher = new Worker(watch, { eval: true, execArgv: [] });
  await new Promise((resolve) => watcher.once('online', resolve));
  watcher.unref();

  // One line of storable text, in which a ligature is plain letters.
  const tidy = (page) => page
    .replace(/[\uFB00-\uFB06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/[\s\p{Cc}\p{Surrogate}]+/gu, ' ')
    .trim();

  const content = new Uint8Array(await buffer(process.stdin));
  const pdf = await getDocumentProxy(content, { isEvalSupported: false, verbosity: 0 });
  const pages = [];
  for (let room = caps.characters; room > 0 && pages.length < pdf.numPages; ) {
    const page = await pdf.getPage(pages.length + 1);
    const { items } = await page.getTextContent();
    const text = items.map((item) => (item.str ?? '') + (item.hasEOL ? '\n' : '')).join('');
    pages.push(tidy(text.slice(0, room)));
    room -= text.length;
    page.cleanup();
  }
  process.stdout.write(JSON.stringify(pages), () => process.exit());
`;

/** The reader ran and failed: the PDF is damaged or locked, or it outgrew a cap. */
export class UnreadablePdf extends Error {}

/** The text of each page, read in a process of its own that is ended at either cap. */
export async function readPdfText(pdf: Readable, caps = readingCaps): Promise<string[]> {
  const reading = promisify(execFile)(
    process.execPath,
    ['--v8-pool-size=1', '--input-type=module', '--eval', reader, JSON.stringify(caps)],
    {
      // `unpdf` is found from here. The empty environment keeps the portal's settings out.
      cwd: installPath(),
      env: {},
      timeout: caps.milliseconds,
      killSignal: 'SIGKILL',
      maxBuffer: 8 * caps.characters + MB,
    },
  );
  const { pid, stdin } = reading.child;
  if (pid) setPriority(pid, backgroundPriority());
  const [sent, read] = await Promise.allSettled([stdin && pipeline(pdf, stdin), reading]);
  if (read.status === 'fulfilled') return JSON.parse(read.value.stdout) as string[];

  const { signal, code, stderr } = read.reason as {
    signal?: string;
    code?: unknown;
    stderr: string;
  };
  if (signal) throw new UnreadablePdf('It needs more time or memory than is allowed.');
  // Storage failed, or no process could be started: worth another try.
  if (sent.status === 'rejected') throw sent.reason;
  if (typeof code !== 'number') throw read.reason;
  throw new UnreadablePdf(stderr.slice(-500));
}

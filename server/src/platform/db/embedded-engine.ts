// Makes PGlite durable. This depends on its internals, which embedded.test.ts checks.
import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { unaccent } from '@electric-sql/pglite/contrib/unaccent';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** The parts of Emscripten's module that are changed here. */
interface EmscriptenModule {
  FS: { isDir(mode: number): boolean };
  NODEFS: {
    stream_ops: { fsync?: (stream: { nfd: number; node: { mode: number } }) => number };
    tryFSOperation(operation: () => void): void;
  };
}

function addFsync({ FS, NODEFS }: EmscriptenModule): void {
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    // Windows cannot sync a folder.
    if (process.platform === 'win32' && FS.isDir(node.mode)) return 0;
    NODEFS.tryFSOperation(() => fs.fsyncSync(nfd));
    return 0;
  };
}

/** Emscripten's file system has no `fsync`, and reports success for one. */
class FsyncNodeFS extends NodeFS {
  constructor(
    path: string,
    private readonly onAbort: () => void,
  ) {
    super(path);
  }

  override async init(...input: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...input);
    const { preRun = [] } = emscriptenOpts;
    preRun.push((module) => addFsync(module));
    return { emscriptenOpts: { ...emscriptenOpts, preRun, onAbort: this.onAbort } };
  }
}

/** `-F` turns syncing off, and the default method, `fdatasync`, does nothing in Emscripten. */
const fsyncParams = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...['-c', 'wal_sync_method=fsync'],
];

/**
 * PostgreSQL aborts when it cannot write its log, and recovers at its next start. PGlite would
 * ignore the abort and loop for ever, without handling signals.
 */
function exitAfterAbort(folder: string, reason: string): never {
  fs.writeSync(
    process.stderr.fd,
    `vetportal: The embedded database in ${folder} has stopped: ${reason}. All that it had acknowledged is kept. If the disk is full, make room. Then start the portal again.\n`,
  );
  process.exit(1);
}

/** Starts PGlite on `folder`. With `fsync`, a commit returns only once it is on the disk. */
export async function startEngine(folder: string, { fsync }: { fsync: boolean }): Promise<PGlite> {
  let lastFailure = 'it failed';
  try {
    return await PGlite.create({
      fs: new FsyncNodeFS(folder, () => exitAfterAbort(folder, lastFailure)),
      extensions: { pg_trgm, unaccent },
      startParams: fsync ? fsyncParams : PGlite.defaultStartParams,
      onStderr(line) {
        lastFailure = /\] (?:PANIC|FATAL): +(.*)/.exec(line)?.[1] ?? lastFailure;
        return false;
      },
    });
  } catch (cause) {
    const reason = lastFailure === 'it failed' ? (cause as Error).message : lastFailure;
    throw new Error(`The embedded database in ${folder} cannot start: ${reason}`, { cause });
  }
}

import { readFileSync } from 'node:fs';

/** Milliseconds that a thread has spent running on a core, and waiting in the run queue. */
export interface ThreadTime {
  running: number;
  queued: number;
}

function readThreadTime(pid: number): ThreadTime {
  const [running, queued] = readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ');
  return { running: Number(running) / 1e6, queued: Number(queued) / 1e6 };
}

/** Starts timing a process's main thread with Linux's schedstat. Call the result to read it. */
export function watchThread(pid: number): () => ThreadTime {
  const start = readThreadTime(pid);
  return () => {
    const { running, queued } = readThreadTime(pid);
    return { running: running - start.running, queued: queued - start.queued };
  };
}

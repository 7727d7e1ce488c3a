// Tasks run in child processes, because nothing else bounds their memory: a worker thread's
// `resourceLimits` leave out buffers, WebAssembly and native libraries.
import { fork, type ChildProcess } from 'node:child_process';
import { setPriority } from 'node:os';
import { fileURLToPath } from 'node:url';
import { MB } from '@vetportal/contract/limits';
import { SECOND } from '../clock';
import { runnerUrl, supervisorUrl } from './entry-points';
import { getBackgroundPriority } from './priority';
import type { Outcome, Task } from './task';

interface Report {
  outcome: Outcome;
  /** Missing if the process is ending. */
  residentBytes?: number;
}

/** A process uses tens of megabytes, so an idle one is soon ended. */
const idleTimeout = 10 * SECOND;
/** One that has grown past this is not used again, so that caps do not add up. */
const maxIdleBytes = 320 * MB;
/** A blocked task uses no CPU time, so its wall-clock time is limited too, to this multiple. */
const clockTimeFactor = 8;
/** The only variables that a child inherits, since the environment has the portal's passwords. */
const inheritedNames = /^(TZ|LANG|LC_\w+|TMPDIR|TE?MP|PATH|(DY)?LD_\w+|MALLOC_\w+)$/i;

/** The processes that wait for a task, oldest first, each with the timer that ends it. */
const idle = new Map<ChildProcess, NodeJS.Timeout>();

function startProcess(): ChildProcess {
  const child = fork(fileURLToPath(supervisorUrl), [runnerUrl], {
    env: Object.fromEntries(
      Object.entries(process.env).filter(([name]) => inheritedNames.test(name)),
    ),
    execArgv: ['--v8-pool-size=1'],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  child.on('error', () => endProcess(child)).on('exit', () => removeFromIdle(child));
  // While a task runs, its timer is what keeps the portal's process alive.
  child.unref();
  child.channel?.unref();
  if (child.pid) setPriority(child.pid, getBackgroundPriority());
  return child;
}

function removeFromIdle(child: ChildProcess): void {
  clearTimeout(idle.get(child));
  idle.delete(child);
}

function endProcess(child: ChildProcess): void {
  removeFromIdle(child);
  if (child.pid) child.kill('SIGKILL');
}

/** Runs a task under its caps, in a process that does nothing else meanwhile. */
export async function runInProcess(task: Task): Promise<Outcome> {
  // Reuse the newest, so that after a burst the others stay idle and end.
  const child = [...idle.keys()].at(-1) ?? startProcess();
  removeFromIdle(child);
  const { outcome, residentBytes = Infinity } = await sendTask(child, task);
  if (residentBytes > maxIdleBytes) endProcess(child);
  else idle.set(child, setTimeout(endProcess, idleTimeout, child).unref());
  return outcome;
}

function sendTask(child: ChildProcess, task: Task): Promise<Report> {
  return new Promise((resolve) => {
    const finish = (report: Report) => {
      clearTimeout(timer);
      child.off('message', finish).off('error', fail).off('close', failOnClose);
      resolve(report);
    };
    const fail = (failure: unknown) => finish({ outcome: { failure } });
    const failOnClose = (code: number | null, signal: string | null) =>
      fail(new Error(`The process of a task exited with ${signal ?? code}.`));
    const timer = setTimeout(
      () => finish({ outcome: { exceeded: 'time' } }),
      clockTimeFactor * task.caps.processorMs,
    );
    // Unlike 'exit', 'close' comes after the last message.
    child.on('message', finish).on('error', fail).on('close', failOnClose);
    try {
      child.send(task);
    } catch (error) {
      fail(error);
    }
  });
}

// The main thread of a task process. Tasks run on a second thread, so this one is always free to
// measure them, even while they loop. It is plain JavaScript, so that it starts without a compiler.
import { Worker } from 'node:worker_threads';

const checkEveryMs = 10;
const [, , runnerUrl = ''] = process.argv;

// Without a limit of its own, V8 would let garbage alone grow past a task's cap.
const runner = new Worker(new URL(runnerUrl), { resourceLimits: { maxOldGenerationSizeMb: 320 } });

/** @type {NodeJS.Timeout | undefined} */
let checking;

// `process.exit` would wait for native code that the runner is in the middle of.
const end = () => process.kill(process.pid, 'SIGKILL');

/** @param {import('./task').Outcome} outcome */
function reportAndEnd(outcome) {
  clearInterval(checking);
  process.send?.({ outcome }, end);
}

function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

process.on('message', (/** @type {import('./task').Task} */ task) => {
  const maxBytes = process.memoryUsage.rss() + task.caps.bytes;
  const maxProcessorMs = processorMs() + task.caps.processorMs;
  checking = setInterval(() => {
    if (process.memoryUsage.rss() > maxBytes) reportAndEnd({ exceeded: 'memory' });
    else if (processorMs() > maxProcessorMs) reportAndEnd({ exceeded: 'time' });
  }, checkEveryMs);
  runner.postMessage(task);
});

runner.on('message', (/** @type {import('./task').Outcome} */ outcome) => {
  clearInterval(checking);
  process.send?.({ outcome, residentBytes: process.memoryUsage.rss() });
});
runner.on('error', (/** @type {NodeJS.ErrnoException} */ failure) => {
  reportAndEnd(failure.code === 'ERR_WORKER_OUT_OF_MEMORY' ? { exceeded: 'memory' } : { failure });
});
runner.on('exit', () => reportAndEnd({ failure: new Error('The thread of a task exited.') }));

// Ctrl-C and systemd signal this process too, while the portal still waits for its task.
process.on('SIGINT', () => undefined).on('SIGTERM', () => undefined);
process.on('disconnect', end);

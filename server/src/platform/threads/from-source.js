// Where a thread starts in tests and in development, which have no bundle to give it.
import { register } from 'tsx/esm/api';

register();
await import('./runner.thread.ts');

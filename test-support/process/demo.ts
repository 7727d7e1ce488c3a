import { logInToDemo } from './demo-login.js';
import { cli, createPortalProcess } from './portal-process.js';
import { saveSeededDemo } from './seeded-demo.js';

export type Command = [program: string, ...args: string[]];

export interface Demo extends AsyncDisposable {
  url: string;
  /** Login tokens. */
  tokens: Record<'vet' | 'admin', string>;
}

/**
 * Runs `vetportal demo` on new data, and logs in its vet and admin. Pass `command` to run another
 * installation.
 */
export async function startDemo(command: Command = [process.execPath, cli]): Promise<Demo> {
  const demo = await createPortalProcess({ LOG_LEVEL: 'error' }, command);
  try {
    const printed = await demo.start(['demo']);
    await saveSeededDemo(demo);
    const logIn = async (role: 'Admin' | 'Vet') =>
      (await logInToDemo(demo.url, printed, role)).token;
    const tokens = { vet: await logIn('Vet'), admin: await logIn('Admin') };
    return { url: demo.url, tokens, [Symbol.asyncDispose]: () => demo.close() };
  } catch (error) {
    await demo.close();
    throw error;
  }
}

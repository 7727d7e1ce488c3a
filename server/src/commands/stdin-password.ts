import { text } from 'node:stream/consumers';

/** All of standard input, without the line break that `echo` or a file puts at its end. */
export async function readStdinPassword(): Promise<string> {
  return (await text(process.stdin)).replace(/\r?\n$/, '');
}

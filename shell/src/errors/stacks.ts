import { getAssetUrl } from '@vetportal/contract/manifest';
import type { ScriptFrame } from '@vetportal/contract/releases';
import { parse } from 'stacktrace-parser';

/** A frame of a stack. `module` is null for a script from elsewhere, as a browser extension's. */
export interface Frame extends ScriptFrame {
  module: string | null;
}

/** The frames that name a script, innermost first. A frame's `file` is within its module. */
export function listFrames(error: unknown, origin: string, place = ''): Frame[] {
  const { stack, message } = Object(error) as { stack?: unknown; message?: unknown };
  const text = typeof stack === 'string' && stack !== '' ? stack : place;
  // Chrome's stack starts with the message, whose lines could be taken for frames.
  const lines = text.replace(`: ${String(message)}\n`, '\n').slice(0, 10_000);
  const assetUrl = new RegExp(`^${getAssetUrl('([^/]+)', '(.+)')}$`);
  return parse(lines).flatMap(({ file, lineNumber, column }) => {
    if (!file?.includes('://') || !lineNumber) return [];
    const match = file.startsWith(origin) ? assetUrl.exec(file.slice(origin.length)) : null;
    return {
      module: match?.[1] ?? null,
      file: match?.[2] ?? file,
      line: lineNumber,
      column: column || 1,
    };
  });
}

/**
 * The module to blame: that of the innermost frame outside the shell. The shell's frames are
 * skipped because its files also contain React and the router, which throw when a module misuses
 * them.
 */
export function findModule(frames: Frame[]): string | null {
  return frames.find(({ module }) => module !== 'shell')?.module ?? null;
}

import { originalPositionFor, sourceContentFor, TraceMap } from '@jridgewell/trace-mapping';
import type { ScriptFrame, StackFrame } from '@vetportal/contract/releases';
import { listWords } from './redact';

const maxTextLength = 200;

export const listScriptWords = (scripts: Buffer): string[] => listWords(scripts.toString());

/** Traces frames of one script to its source. A frame that the map does not cover gives null. */
export function traceFrames(sourceMap: Buffer, frames: ScriptFrame[]): (StackFrame | null)[] {
  const map = new TraceMap(sourceMap.toString());
  return frames.map((frame) => {
    // Browsers count columns from 1, and source maps from 0.
    const place = originalPositionFor(map, { line: frame.line, column: frame.column - 1 });
    if (place.source === null) return null;
    const code = sourceContentFor(map, place.source)?.split(/\r\n?|\n/)[place.line - 1] ?? '';
    return {
      file: toPrintable(place.source),
      line: place.line,
      column: place.column + 1,
      code: toPrintable(code),
    };
  });
}

/** The result is stored as JSON and printed in a terminal, so it may have no control character. */
function toPrintable(text: string): string {
  return text
    .trim()
    .slice(0, maxTextLength)
    .replace(/[\p{Cc}\p{Cs}]/gu, ' ');
}

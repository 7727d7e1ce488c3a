/** The bytes that a Range header asks for, with an exclusive `end`. Undefined if none is in the file. */
export function parseByteRange(
  header: string | null,
  size: number,
): { start: number; end: number; isPartial: boolean } | undefined {
  const [, from = '', to = ''] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? [];
  if (!from && !to) return { start: 0, end: size, isPartial: false };
  const start = from ? Number(from) : Math.max(0, size - Number(to));
  const end = from && to ? Math.min(size, Number(to) + 1) : size;
  return start < end ? { start, end, isPartial: true } : undefined;
}

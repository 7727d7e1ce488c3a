/** A label on one or two lines, each of which `fits`. It is cut only if two are not enough. */
export function fitLabel(label: string, fits: (line: string) => boolean): string {
  if (fits(label)) return label;
  const getLongestStart = (parts: string[], suffix = '') => {
    let count = parts.length;
    while (count > 0 && !fits(parts.slice(0, count).join('').trimEnd() + suffix)) count -= 1;
    return parts.slice(0, count).join('');
  };
  const cut = (text: string) =>
    fits(text) ? text : `${getLongestStart(Array.from(text), '…').trimEnd()}…`;
  const first = getLongestStart(label.match(/\s*\S+\s*/g) ?? []);
  return first ? `${first.trimEnd()}\n${cut(label.slice(first.length))}` : cut(label);
}

import { compareAlphabetically } from '../../../platform/db/lists';
import { mapInBatches } from '../../../platform/map-in-batches';
import { countMinutes, markHeldThen, type Span, type Stay } from './stays';

/** By account id. */
export type StaysByVet = Map<number, Stay[]>;

/** The `source` of minutes that were stored without their stays. */
export const untimedImportSource = 'minutes';

export async function listSources(staysByVet: StaysByVet): Promise<Set<string>> {
  const sources = new Set<string>();
  await mapInBatches(staysByVet.values(), (stays) => {
    for (const { source } of stays) sources.add(source);
  });
  return sources;
}

/** Adds a report to the earlier ones. If it is one of them, it takes that one's place. */
export async function combineReports(
  earlier: StaysByVet,
  added: StaysByVet,
  webinar: Span,
): Promise<{ stays: StaysByVet; warnings: string[] }> {
  const isRepeat = repeatsUntimedImport(earlier, added, webinar);
  const addedSources = await listSources(added);
  const stays: StaysByVet = new Map();
  const overlaps = await mapInBatches(new Set([...earlier.keys(), ...added.keys()]), (id) => {
    const kept = (earlier.get(id) ?? []).filter(({ source }) => !addedSources.has(source));
    const fresh = isRepeat && kept.some(isUntimedImport) ? [] : (added.get(id) ?? []);
    const all = [...kept, ...fresh].sort((a, b) => compareAlphabetically(a.source, b.source));
    if (all.length > 0) stays.set(id, all);
    return kept.length > 0 && fresh.length > 0 && all.some(({ span }) => !span);
  });
  const warnings = [
    isRepeat &&
      'This report has the same minutes as the earlier one, so they are not added again. If it is another report, import the earlier one afresh, then add this.',
    overlaps.includes(true) &&
      "Some of the minutes being added together have no join and leave times, so an overlap cannot be seen. They are added up to the webinar's length at most.",
  ];
  return { stays, warnings: warnings.filter((warning) => warning !== false) };
}

export function haveSameStays(first: StaysByVet, second: StaysByVet): boolean {
  const serialise = (stays: Stay[] = []) =>
    JSON.stringify(stays, ['source', 'seconds', 'span', 'heldThen']);
  return (
    first.size === second.size &&
    [...first].every(([id, stays]) => serialise(stays) === serialise(second.get(id)))
  );
}

const isUntimedImport = ({ source }: Stay) => source === untimedImportSource;

/** Minutes that were stored without their stays can be recognised only by being the same. */
function repeatsUntimedImport(earlier: StaysByVet, added: StaysByVet, webinar: Span): boolean {
  const differences = [...earlier].flatMap(([id, stays]) => {
    const [stored, reported] = [stays.find(isUntimedImport), added.get(id)];
    if (!stored || !reported) return [];
    return [Math.abs(stored.seconds / 60 - countMinutes(markHeldThen(reported), webinar))];
  });
  // Those minutes came from rounded durations, so they may be one off.
  return differences.length > 0 && differences.every((difference) => difference <= 1);
}

import fc from 'fast-check';
import { combineReports, untimedImportSource } from './combine-reports';
import { countMinutes, markHeldThen } from './stays';
import { createVetSuggester } from './suggest-vets';

const webinar = [60 * 60, 150 * 60] as const;
const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
const countInside = (minutes) => new Set(minutes.filter((each) => each >= 60 && each < 150)).size;
const toStay = (from, to, present = to - from, source = 'a') => ({
  source,
  span: [from * 60, to * 60] as const,
  seconds: present * 60,
});
const spans = fc.array(
  fc.tuple(fc.nat(200), fc.nat(120)).map(([from, length]) => [from, from + length]),
  { maxLength: 6 },
);

test('however stays overlap, each minute inside the webinar counts once, and no other', () => {
  fc.assert(
    fc.property(spans, (list) => {
      const stays = list.map(([from, to]) => toStay(from, to));
      const present = list.flatMap(([from, to]) => range(from, to));
      expect(countMinutes(stays, webinar)).toBe(countInside(present));
      expect(countMinutes(markHeldThen(stays), webinar)).toBe(new Set(present).size);
    }),
    { seed: 1 },
  );
});

test('wherever the breaks within rows were, no one gets more minutes than they attended', () => {
  const row = fc
    .tuple(fc.nat(160), fc.integer({ min: 1, max: 120 }))
    .chain(([from, length]) =>
      fc.tuple(fc.constant([from, from + length]), fc.subarray(range(from, from + length))),
    );
  fc.assert(
    fc.property(fc.array(row, { maxLength: 4 }), (rows) => {
      const stays = rows.map(([[from, to], present]) => toStay(from, to, present.length));
      const attended = countInside(rows.flatMap(([, present]) => present));
      expect(countMinutes(stays, webinar)).toBeLessThanOrEqual(attended);
    }),
    { seed: 1 },
  );
});

describe('adding reports together', () => {
  const add = (earlier, added) => combineReports(earlier, added, webinar);
  const forVet = (...stays) => new Map([[1, stays]]);
  const getMinutes = ({ stays }) => countMinutes(stays.get(1) ?? [], webinar);

  test('counts their overlap once, in either order, and a repeat changes nothing', async () => {
    await fc.assert(
      fc.asyncProperty(spans, spans, async (first, second) => {
        const [a, b] = [first, second].map((list, index) =>
          forVet(...list.map(([from, to]) => toStay(from, to, undefined, `report ${index}`))),
        );
        const both = await add(a, b);
        const present = [...first, ...second].flatMap(([from, to]) => range(from, to));
        expect(getMinutes(both)).toBe(countInside(present));
        expect((await add(b, a)).stays).toEqual(both.stays);
        expect((await add(both.stays, a)).stays).toEqual(both.stays);
      }),
      { seed: 1 },
    );
  });

  test("durations alone add up once each, to the webinar's length at most", async () => {
    const [a, b] = ['a', 'b'].map((source) => forVet({ source, seconds: 50 * 60 }));
    expect(getMinutes(await add(a, a))).toBe(50);
    expect(getMinutes(await add(a, b))).toBe(90);
    expect((await add(a, b)).warnings).toEqual([expect.stringContaining('overlap cannot be seen')]);
  });

  test('minutes stored without their stays are added to, but not by their own report', async () => {
    const stored = forVet({ source: untimedImportSource, seconds: 40 * 60 });
    expect(getMinutes(await add(stored, forVet(toStay(102, 150))))).toBe(88);
    expect(await add(stored, forVet(toStay(60, 100)))).toEqual({
      stays: stored,
      warnings: [expect.stringContaining('not added again')],
    });
  });
});

test.each([
  ['Dr. PENAFLOR, Maria (Guest)', ['Maria Peñaflor']],
  ["Asha's iPhone", ['Asha Rao', 'Asha Menon']],
  ['A. Rao', ['Asha Rao']],
  ['Asha Nair', []],
  ['iPhone', []],
  ['क्षितिज', ['क्षितिज शर्मा']],
])('the name %s suggests %j', (name, expected) => {
  const names = ['Maria Peñaflor', 'Asha Rao', 'Asha Menon', 'Vikram Rao', 'क्षितिज शर्मा'];
  const suggest = createVetSuggester(
    names.map((full_name, user_id) => ({ user_id, full_name, email: '' })),
  );
  expect(suggest(name).map(({ full_name }) => full_name)).toEqual(expected);
});

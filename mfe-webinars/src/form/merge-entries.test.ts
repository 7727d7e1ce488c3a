import fc from 'fast-check';
import { mergeEntries } from './merge-entries';

const base = [1, 2, 3].map((id) => ({ id, name: `Name ${id}`, about: '' }));
const actions = fc.array(fc.constantFrom('keep', 'edit', 'remove'), { minLength: 3, maxLength: 3 });

const applyActions = (entryActions, field, addedId) => [
  ...base.flatMap(
    (entry, index) =>
      ({ keep: entry, edit: { ...entry, [field]: 'Edited' }, remove: [] })[entryActions[index]],
  ),
  { id: addedId, name: addedId, about: '' },
];

test("a merged list has both admins' additions, removals and edits, and loses no local edit", () => {
  const property = fc.property(actions, actions, (myActions, theirActions) => {
    const [mine, theirs] = [
      applyActions(myActions, 'name', 'mine'),
      applyActions(theirActions, 'about', 'theirs'),
    ];
    const expected = base.flatMap((entry, index) => {
      if (
        myActions[index] === 'remove' ||
        (theirActions[index] === 'remove' && myActions[index] === 'keep')
      )
        return [];
      const name = myActions[index] === 'edit' ? 'Edited' : entry.name;
      return { ...entry, name, about: theirActions[index] === 'edit' ? 'Edited' : '' };
    });
    expect(mergeEntries({ base, mine, theirs }, 'id')).toEqual([
      ...expected,
      mine.at(-1),
      theirs.at(-1),
    ]);
    expect(mergeEntries({ base, mine: theirs, theirs }, 'id')).toEqual(theirs);
  });
  fc.assert(property, { seed: 1 });
});

test('a locally added entry is not duplicated when it comes back with its saved id', () => {
  const mine = [...base, { id: 'new-1', name: 'Dr B', about: '' }];
  const theirs = [...base, { id: 9, name: 'Dr B', about: '' }];
  expect(mergeEntries({ base, mine, theirs }, 'id')).toEqual(mine);
});

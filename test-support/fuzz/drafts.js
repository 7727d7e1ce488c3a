import { readFileSync } from 'node:fs';
import { toJsonSchema } from '@vetportal/server/src/platform/http/json-schema';
import { installPath } from '@vetportal/server/src/platform/install-folder';

const read = (path) => readFileSync(installPath('server', 'fixtures', path));

export const fileOfKind = {
  image: read('card.png'),
  video: read('silent.mov'),
  audio: read('lesson.mp3'),
  pdf: read('reading.pdf'),
};

const textFiles = [
  'attendance/zoom-meeting.csv',
  'quizzes/gift.txt',
  'attendance/teams.csv',
  'quizzes/spreadsheet.csv',
].map(read);

export const typeOf = ({ type }) => [type].flat().find((each) => each !== 'null');

export const schemasOf = (call) =>
  Object.fromEntries(
    ['params', 'query', 'body']
      .filter((section) => call[section])
      .map((section) => [section, toJsonSchema(call[section])]),
  );

const pick = (choices, turn) => choices[turn % choices.length];

function fits(example, schema) {
  if (example === undefined) return true;
  if (schema.enum) return schema.enum.includes(example);
  return typeOf(schema) === (Array.isArray(example) ? 'array' : typeof example);
}

function valueFor(schema, name, turn, examples) {
  const known = examples.find(([names, example]) => names.test(name) && fits(example, schema));
  if (known) return structuredClone(known[1]);
  if (schema.enum) return pick(schema.enum.filter(Boolean), turn);
  switch (typeOf(schema)) {
    case 'object':
      return Object.fromEntries(
        Object.entries(schema.properties ?? {}).map(([field, rules]) => [
          field,
          valueFor(rules, field, turn, examples),
        ]),
      );
    case 'array':
      return Array.from({ length: schema.minItems ?? 1 }, (_, index) =>
        valueFor(schema.items, name, turn + index, examples),
      );
    case 'boolean':
      return turn % 2 === 1;
    case 'string':
      return 'e';
    default:
      // Most of the fixture's content is in the first course, chapter and page.
      return /^(course_id|course_level1_id|chapter_id|page)$/.test(name) && turn < 3 ? 1 : turn + 1;
  }
}

/** Four valid inputs for a call, which differ in their ids, choices and flags. */
export function draftsOf(call, { examples, attachments }) {
  return [0, 1, 2, 3].map((turn) => {
    const sections = Object.entries(schemasOf(call)).map(([section, schema]) => [
      section,
      valueFor(schema, section, turn, examples),
    ]);
    const parts = Object.entries(call.files ?? {});
    // A video is slow to validate, so where the call has other files, only the last input has it.
    const wanted = parts.filter(
      ([, [kind]]) => kind !== 'video' || parts.length === 1 || turn === 3,
    );
    const stored = wanted.map(([name, kinds]) => ({
      name: name === '*' ? 'picture' : name,
      content: fileOfKind[pick(kinds.toReversed(), turn)],
    }));
    const attached = Object.keys(call.attachments ?? {}).map((name) => ({
      name,
      content: Buffer.from(pick(attachments[name] ?? textFiles, turn)),
    }));
    const files = [...stored, ...attached].map((file) => ({ ...file, filename: 'a file' }));
    return { ...Object.fromEntries(sections), files };
  });
}

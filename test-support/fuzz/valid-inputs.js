import { readFileSync } from 'node:fs';
import { toJsonSchema } from '@vetportal/server/src/platform/http/json-schema';
import { installPath } from '@vetportal/server/src/platform/install-folder';

const readFixture = (path) => readFileSync(installPath('server', 'fixtures', path));

export const sampleFiles = {
  image: readFixture('card.png'),
  video: readFixture('silent.mov'),
  audio: readFixture('lesson.mp3'),
  pdf: readFixture('reading.pdf'),
};

const textFiles = [
  'attendance/zoom-meeting.csv',
  'quizzes/gift.txt',
  'attendance/teams.csv',
  'quizzes/spreadsheet.csv',
].map(readFixture);

export const getSchemaType = ({ type }) => [type].flat().find((each) => each !== 'null');

export const getInputSchemas = (call) =>
  Object.fromEntries(
    ['params', 'query', 'body']
      .filter((section) => call[section])
      .map((section) => [section, toJsonSchema(call[section])]),
  );

const pick = (choices, variant) => choices[variant % choices.length];

function matchesSchema(example, schema) {
  if (example === undefined) return true;
  if (schema.enum) return schema.enum.includes(example);
  // An object whose fields the schema does not list, such as a module's row.
  if (schema.maxProperties) return typeof example === 'object' && !Array.isArray(example);
  if (schema.properties && !Object.keys(Object(example)).some((name) => name in schema.properties))
    return false;
  if (getSchemaType(schema) === 'integer') return Number.isInteger(example);
  return getSchemaType(schema) === (Array.isArray(example) ? 'array' : typeof example);
}

function generateValue(schema, name, variant, examples) {
  const known = examples.find(
    ([names, example]) => names.test(name) && matchesSchema(example, schema),
  );
  if (known) return structuredClone(known[1]);
  if (schema.enum) return pick(schema.enum.filter(Boolean), variant);
  switch (getSchemaType(schema)) {
    case 'object':
      return Object.fromEntries(
        Object.entries(schema.properties ?? {}).map(([field, rules]) => [
          field,
          generateValue(rules, field, variant, examples),
        ]),
      );
    case 'array':
      return Array.from({ length: schema.minItems ?? 1 }, (_, index) =>
        generateValue(schema.items, name, variant + index, examples),
      );
    case 'boolean':
      return variant % 2 === 1;
    case 'string':
      return 'e';
    default:
      // Most of the fixture's content is in the first course, chapter and page.
      return /^(course_id|course_level1_id|chapter_id|page)$/.test(name) && variant < 3
        ? 1
        : variant + 1;
  }
}

/** Four valid inputs for a call, which differ in their ids, choices and flags. */
export function generateValidInputs(call, { examples, attachments }) {
  return [0, 1, 2, 3].map((variant) => {
    const sections = Object.entries(getInputSchemas(call)).map(([section, schema]) => [
      section,
      generateValue(schema, section, variant, examples),
    ]);
    const parts = Object.entries(call.files ?? {});
    // A video is slow to validate, so where the call has other files, only the last input has it.
    const includedParts = parts.filter(
      ([, [kind]]) => kind !== 'video' || parts.length === 1 || variant === 3,
    );
    const stored = includedParts.map(([name, kinds]) => ({
      name: name === '*' ? 'picture' : name,
      content: sampleFiles[pick(kinds.toReversed(), variant)],
    }));
    const attached = Object.keys(call.attachments ?? {}).map((name) => ({
      name,
      content: Buffer.from(pick(attachments[call.path] ?? attachments[name] ?? textFiles, variant)),
    }));
    const files = [...stored, ...attached].map((file) => ({ ...file, filename: 'a file' }));
    return { ...Object.fromEntries(sections), files };
  });
}

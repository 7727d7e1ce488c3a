import { constants, crc32, deflateRawSync } from 'node:zlib';
import { saveProfile } from '@vetportal/contract/accounts';
import { maxOptions, maxQuestions, saveQuiz } from '@vetportal/contract/authoring-quiz';
import { getOperationName } from '@vetportal/contract/call';
import { logIn } from '@vetportal/contract/credentials';
import { exploreCourses, submitQuiz } from '@vetportal/contract/learning';
import { maxBodyBytes, maxDepth, MB } from '@vetportal/contract/limits';
import { array, mixed, number, object, string } from 'yup';
import { toJsonSchema } from './platform/http/json-schema';
import { validate } from './platform/http/validation';
import { getInputSchemas, getSchemaType } from '@vetportal/test-support/fuzz/valid-inputs';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';

const portal = setUpPortal();
let vet;
beforeAll(async () => {
  vet = await portal.vet();
});

/** The paths of the values for which a schema sets no bound. */
function findUnboundedPaths(schema, path, depth = 0) {
  const { enum: choices, maxLength, maxItems, maximum, maxProperties, properties } = schema;
  const bound = {
    string: maxLength,
    array: maxItems,
    number: (schema.minimum ?? schema.exclusiveMinimum) + maximum,
    integer: schema.minimum + maximum,
    boolean: 1,
    object: properties && 1,
  }[getSchemaType(schema)];
  const parts = Object.entries({ ...properties, ...(schema.items && { '[]': schema.items }) });
  return [
    ...((choices || Number.isFinite(bound ?? maxProperties)) && depth <= maxDepth ? [] : [path]),
    ...parts.flatMap(([name, part]) => findUnboundedPaths(part, `${path} ${name}`, depth + 1)),
  ];
}

// These were released without a bound, and adding one would be a breaking change. The strings among
// them are limited by `defaultMaxLength`. Add nothing here.
const releasedUnbounded = [
  / show_\w+ (start|end)_date$/,
  /\/certificates\/.* (complete_date|expires|signature)$/,
  /\/outside_activity\/ date$/,
  /\/move_(chapter|lesson)\/ sequence_id$/,
  /\/ratebookmark_content\/ (rating|bookmark_flag)$/,
  /\/loginpage moved$/,
  /\/releases\/.* (name|module|order|bytes)$/,
  /\/profile_change\/ requested_change (full_name|registration_number|country)$/,
  /\/user_details\/ (phone_number|dob|clinic_pincode)$/,
  /_webinar\/.* (webinar_(date|start_time|end_time)|teaser_release_date)$/,
];

test('every text, list and number of every call has a stated bound', () => {
  const unboundedPaths = portal.calls.flatMap((call) =>
    Object.values(getInputSchemas(call)).flatMap((schema) =>
      findUnboundedPaths(schema, getOperationName(call)),
    ),
  );
  expect(
    unboundedPaths.filter((path) => !releasedUnbounded.some((known) => known.test(path))),
  ).toEqual([]);

  const unboundedSchema = object({ a: string(), b: array(number().max(1)), c: mixed() });
  expect(findUnboundedPaths(toJsonSchema(unboundedSchema), 'x')).toEqual([
    'x a',
    'x b',
    'x b []',
    'x c',
  ]);
});

test('the OpenAPI document states the limits of a call, a file and an upload', async () => {
  const { info, paths } = (await portal.app.inject('/api/openapi.json')).json();
  expect(info['x-limits']).toMatchObject({ maxBodyBytes, maxDepth });
  const { schema } = paths[saveProfile.path].post.requestBody.content['multipart/form-data'];
  expect(schema.properties.business_card_url['x-max-bytes']).toBe(5 * MB);
  expect(Object.keys(paths['/api/uploads/{id}'])).toEqual(['head', 'patch', 'delete']);
});

describe('input far past a limit is rejected before any validation rule runs', () => {
  let reads;
  const withReadCounter = (schema) => schema.test('count', () => ++reads > 0);
  const word = withReadCounter(string().max(5, 'Too long'));
  const words = array(word).max(3, 'Too many');
  const schema = object({ word, words, packed: object({ words }).json() });
  beforeEach(() => {
    reads = 0;
  });

  test.each([
    ['text', { word: 'a'.repeat(MB) }, { word: 'Too long' }],
    ['a list', { words: Array(5000).fill('a') }, { words: 'Too many' }],
    [
      'text in a JSON part',
      { packed: `{"words":["${'a'.repeat(MB)}"]}` },
      { 'packed.words[0]': 'Too long' },
    ],
  ])('%s', (_, input, fields) => {
    expect(() => validate(schema, input)).toThrow(
      expect.objectContaining({ kind: 'invalid_input', fields }),
    );
    expect(reads).toBe(0);
  });

  test('but spaces around a text do not count', () => {
    const trimmed = object({ word: word.trim() });
    expect(validate(trimmed, { word: `a${' '.repeat(500)}` })).toEqual({ word: 'a' });
  });
});

const createIds = (length) => Array(length).fill(1);
const createParts = (count, value) =>
  Object.fromEntries(createIds(count).map((_, index) => [`p${index}`, value]));

test.each([
  // The email pattern would take a quarter of an hour to match this.
  ['a megabyte of @', logIn, { body: { username: '@'.repeat(MB) } }, 400, 'at most 255 characters'],
  [
    'a text part over 2 MB',
    logIn,
    { body: createParts(1, 'a'.repeat(2 * MB + 1)) },
    413,
    'too long',
  ],
  [
    'text parts of over 8 MB in all',
    logIn,
    { body: createParts(5, 'a'.repeat(2 * MB)) },
    413,
    '8 MB',
  ],
  [
    'files that nobody asked for',
    logIn,
    { files: createParts(3, new Blob([Buffer.alloc(3 * MB)])) },
    413,
    '8 MB',
  ],
  ['601 text parts', logIn, { body: createParts(601, 'a') }, 413, 'limit'],
  [
    '201 filter values',
    exploreCourses,
    { body: { course_author: createIds(201) } },
    400,
    '200 items',
  ],
  [
    'a search of 101 words',
    exploreCourses,
    { body: { search_value: Object.keys(createIds(101)) } },
    400,
    '100 words',
  ],
  [
    'short lists that multiply',
    submitQuiz,
    { body: { data: Array(400).fill({ answer_id: createIds(400) }) } },
    413,
    '100,000 values',
  ],
])('%s: rejected, with the cause', async (_, call, input, status, cause) => {
  await expect(vet.call(call, input)).rejects.toMatchObject({
    status,
    message: expect.stringContaining(cause),
  });
});

test('the largest quiz is within the limits', () => {
  const picture = { image: null, is_image_deleted: false };
  const option = { quiz_details_id: 1, answer_option: 'A', correct_option: true, ...picture };
  const question = {
    quiz_id: 1,
    question: 'Q',
    quiz_options: Array(maxOptions).fill(option),
    ...picture,
  };
  const quiz = { course_id: 1, course_level1_id: 1, content_name: 'A quiz' };
  const data = JSON.stringify({ ...quiz, questions: Array(maxQuestions).fill(question) });
  expect(validate(saveQuiz.body, { data }).data.questions).toHaveLength(maxQuestions);
});

/** A valid, black RGB PNG. `side` must be a multiple of 100 pixels. */
function createBlackPng(side) {
  const toUint32 = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type, ...pieces) => {
    const content = Buffer.concat([Buffer.from(type), ...pieces]);
    return [toUint32(content.length - 4), content, toUint32(crc32(content))];
  };
  const rowBytes = 1 + 3 * side;
  const band = deflateRawSync(Buffer.alloc(100 * rowBytes), {
    finishFlush: constants.Z_FULL_FLUSH,
  });
  const adler = toUint32(((rowBytes * side) % 65_521) * 65_536 + 1);
  return new File(
    [
      Buffer.from('89504e470d0a1a0a', 'hex'),
      ...chunk('IHDR', toUint32(side), toUint32(side), Buffer.from([8, 2, 0, 0, 0])),
      ...chunk(
        'IDAT',
        Buffer.from([0x78, 0x9c]),
        ...Array(side / 100).fill(band),
        deflateRawSync(''),
        adler,
      ),
      ...chunk('IEND'),
    ],
    'card.png',
  );
}

test('a 3 MB picture that decompresses to 2.7 GB is rejected', async () => {
  const getFieldErrors = async (side) =>
    (await vet.send(saveProfile, { files: { business_card_url: createBlackPng(side) } })).json()
      .fields;
  expect(await getFieldErrors(100)).not.toHaveProperty('business_card_url');
  expect((await getFieldErrors(30_000)).business_card_url).toContain('30000 × 30000 pixels');
});

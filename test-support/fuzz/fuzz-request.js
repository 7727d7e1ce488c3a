import fc from 'fast-check';
import { sampleFiles, getInputSchemas, getSchemaType } from './valid-inputs';
import { rawJson, encodeRequest } from './encode-request';

export const fuzzedText = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.constantFrom(
      ...[
        '',
        ' ',
        '\0',
        'a\0b',
        '\ud83d',
        'a\udc00',
        '\r\nBcc: a@example.org',
        '\u202e\u0301\u200d',
      ],
      ...['%', '_', '\\', "'", '"', '(', '{a,b}', '$1', '${path}', 'a & !b:*', ',', '<b>', '../..'],
      ...[
        '__proto__',
        'constructor',
        'null',
        'NaN',
        '[]',
        '{}',
        '"\\u0000"',
        'upload:',
        'upload:a',
      ],
      ...['\u0130\u00df\ufdfa', '\u{1f404}', 'क्षितिज', 'a@b.c', 'https://[', 'javascript:1'],
    ),
  },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 12 }) },
);

const fuzzedDate = fc.constantFrom(
  ...['2023-02-29', '30-02-2031', '31/04/1990', '0000-00-00', '1000-01-01', '01-01-1000'],
  ...['2999-12-31', '31-12-2999', '9999-12-31', '+275760-09-13', '2020-1-1', '2020-01-01T25:00'],
  ...['24:00', '23:59', '00:00', '10:60', 'infinity'],
);

const fuzzedNumber = fc.constantFrom(
  ...[0, -1, 1, 2, 3, 4, 5, 0.5, 0.01, 1e-320, 32_768, 2 ** 31 - 1, 2 ** 31, 2 ** 53, 1e308],
  ...['1e3', '0x1', ' 1 ', 'Infinity', rawJson('1e999'), rawJson('-0'), rawJson('9'.repeat(400))],
);

const wrongType = fc.constantFrom(
  ...[undefined, null, true, 7, 'seven', [], [null], [[]], [{}], {}, { length: 1e9 }],
  ...[{ toString: 1, valueOf: 1 }, { 'a\0': 'a' }, { '\ud83d': 'a' }],
  rawJson('['.repeat(3000) + ']'.repeat(3000)),
);

/** Values that the schema allows or only just forbids, since those are the ones that reach SQL. */
function boundaryValues(schema, valid) {
  if (schema.enum) return fc.constantFrom(...schema.enum, undefined, '');
  switch (getSchemaType(schema)) {
    case 'string': {
      const fillToMaxLength = (unit) => unit.repeat(Math.floor(schema.maxLength / unit.length));
      const longest = fc.constantFrom(
        ...['W', 'a ', '\ufdfa', '\u{1f404}', '\n.'].map(fillToMaxLength),
      );
      const mixed = fuzzedText.map((text) => `${valid ?? ''}${text}`);
      return /\d\d[-/:]\d\d/.test(valid) ? fuzzedDate : fc.oneof(fuzzedText, mixed, longest);
    }
    case 'array': {
      const repeated = (length) => Array(length).fill(valid?.[0]);
      return fc.constantFrom(...[0, 2, schema.maxItems, schema.maxItems + 1].map(repeated));
    }
    case 'boolean':
      return fc.constantFrom(true, false, null, 'true', 'Y');
    case 'number':
    case 'integer':
      return fc.oneof(fuzzedNumber, fc.constantFrom(schema.minimum, schema.maximum, null));
    default:
      return fuzzedText.chain((text) =>
        fc.constantFrom({ ...valid, [text]: 'a' }, { ...valid, a: text }),
      );
  }
}

/** Every value in an input, at any depth, with its path and its schema. */
function listNestedValues(value, schema, path) {
  const parts = Array.isArray(value)
    ? value.map((_, index) => [index, schema.items])
    : Object.entries((value && schema.properties) ?? {});
  return [
    { path, schema, value },
    ...parts.flatMap(([key, rules]) => listNestedValues(value[key], rules, [...path, key])),
  ];
}

export function listInputValues(call, validInput) {
  return Object.entries(getInputSchemas(call)).flatMap(([section, schema]) =>
    listNestedValues(validInput[section], schema, [section]),
  );
}

function withValue(container, [key, ...rest], value) {
  if (key === undefined) return value;
  if (typeof container !== 'object' || container === null) return container;
  const copy = Array.isArray(container) ? [...container] : { ...container };
  return Object.assign(copy, { [key]: withValue(container[key], rest, value) });
}

/** The same bytes truncated, or with a few removed or inserted. */
const corruptBytes = (bytes) =>
  fc
    .tuple(
      fc.noBias(fc.nat(bytes.length)),
      fc.constantFrom(0, 1, 8, Infinity),
      fc.oneof(fuzzedText, fc.uint8Array({ maxLength: 4 }), fc.constant('\r\n--boundary\r\n')),
    )
    .map(([offset, removedCount, inserted]) =>
      Buffer.concat([
        bytes.subarray(0, offset),
        Buffer.from(inserted),
        bytes.subarray(offset + removedCount),
      ]),
    );

const fuzzFile = (file) =>
  fc.oneof(
    corruptBytes(file.content).map((content) => ({ ...file, content })),
    fc.constantFrom('', ...Object.values(sampleFiles)).map((content) => ({ ...file, content })),
    fuzzedText.chain((text) =>
      fc.constantFrom(
        { ...file, filename: text },
        { ...file, name: text },
        { name: file.name, content: text },
      ),
    ),
  );

const fuzzedContentType = fc.constantFrom(
  ...['application/json', 'text/plain', 'application/x-www-form-urlencoded', 'a', ''],
  ...['', '; boundary=', '; boundary=other', `; boundary=${'b'.repeat(300)}`].map(
    (rest) => `multipart/form-data${rest}`,
  ),
);

const fuzzedPartHeader = fc.constantFrom(
  'Content-Type: application/json',
  'Content-Type: text/plain; charset=utf-16le',
  'Content-Type: text/plain; charset=none',
  'Content-Type: application/octet-stream',
  'Content-Disposition: form-data',
  "Content-Disposition: form-data; filename*=utf-16le''%00%d8",
  ' folded',
);

function corruptEncoding(request) {
  const { payload } = request;
  const withHeader = (header) =>
    Buffer.from(
      payload.toString('latin1').replaceAll('--boundary\r\n', `$&${header}\r\n`),
      'latin1',
    );
  return fc.oneof(
    corruptBytes(payload).map((bytes) => ({ ...request, payload: bytes })),
    fuzzedContentType.map((type) => ({ ...request, headers: { 'content-type': type } })),
    fuzzedPartHeader.map((header) => ({ ...request, payload: withHeader(header) })),
  );
}

/** Requests that differ from a valid input in a value or two, or whose encoding is corrupt. */
export function fuzzRequest(call, validInput) {
  const changes = [
    ...listInputValues(call, validInput).map(({ path, schema, value }) =>
      fc.tuple(
        fc.constant(path),
        fc.oneof(
          { weight: 3, arbitrary: boundaryValues(schema, value) },
          { weight: 1, arbitrary: fc.oneof(wrongType, fuzzedText, fuzzedNumber) },
        ),
      ),
    ),
    ...validInput.files.map((file, index) =>
      fc.tuple(fc.constant(['files', index]), fuzzFile(file)),
    ),
    // Even a call that declares no input can be sent some.
    fc.tuple(
      fc.constantFrom(['query'], ['body']),
      fc.dictionary(fuzzedText, fuzzedText, { maxKeys: 2 }),
    ),
  ];
  const mutatedRequest = fc
    .array(fc.oneof(...changes), { minLength: 1, maxLength: 2 })
    .map((mutations) => ({
      ...encodeRequest(
        call,
        mutations.reduce((input, [path, value]) => withValue(input, path, value), validInput),
      ),
      mutations,
    }));
  const validRequest = encodeRequest(call, validInput);
  if (!validRequest.payload) return mutatedRequest;
  return fc.oneof(
    { weight: 5, arbitrary: mutatedRequest },
    { weight: 1, arbitrary: corruptEncoding(validRequest) },
  );
}

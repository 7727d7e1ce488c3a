import fc from 'fast-check';
import { fileOfKind, schemasOf, typeOf } from './drafts';
import { raw, requestOf } from './wire';

export const oddText = fc.oneof(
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

const oddDate = fc.constantFrom(
  ...['2023-02-29', '30-02-2031', '31/04/1990', '0000-00-00', '1000-01-01', '01-01-1000'],
  ...['2999-12-31', '31-12-2999', '9999-12-31', '+275760-09-13', '2020-1-1', '2020-01-01T25:00'],
  ...['24:00', '23:59', '00:00', '10:60', 'infinity'],
);

const oddNumber = fc.constantFrom(
  ...[0, -1, 1, 2, 3, 4, 5, 0.5, 0.01, 1e-320, 32_768, 2 ** 31 - 1, 2 ** 31, 2 ** 53, 1e308],
  ...['1e3', '0x1', ' 1 ', 'Infinity', raw('1e999'), raw('-0'), raw('9'.repeat(400))],
);

const wrongType = fc.constantFrom(
  ...[undefined, null, true, 7, 'seven', [], [null], [[]], [{}], {}, { length: 1e9 }],
  ...[{ toString: 1, valueOf: 1 }, { 'a\0': 'a' }, { '\ud83d': 'a' }],
  raw('['.repeat(3000) + ']'.repeat(3000)),
);

/** Values that the schema allows or only just forbids, since those are the ones that reach SQL. */
function nearLimits(schema, valid) {
  if (schema.enum) return fc.constantFrom(...schema.enum, undefined, '');
  switch (typeOf(schema)) {
    case 'string': {
      const filled = (unit) => unit.repeat(Math.floor(schema.maxLength / unit.length));
      const longest = fc.constantFrom(...['W', 'a ', '\ufdfa', '\u{1f404}', '\n.'].map(filled));
      const mixed = oddText.map((text) => `${valid ?? ''}${text}`);
      return /\d\d[-/:]\d\d/.test(valid) ? oddDate : fc.oneof(oddText, mixed, longest);
    }
    case 'array': {
      const repeated = (length) => Array(length).fill(valid?.[0]);
      return fc.constantFrom(...[0, 2, schema.maxItems, schema.maxItems + 1].map(repeated));
    }
    case 'boolean':
      return fc.constantFrom(true, false, null, 'true', 'Y');
    case 'number':
    case 'integer':
      return fc.oneof(oddNumber, fc.constantFrom(schema.minimum, schema.maximum, null));
    default:
      return oddText.chain((text) =>
        fc.constantFrom({ ...valid, [text]: 'a' }, { ...valid, a: text }),
      );
  }
}

/** Every value in an input, at any depth, with its path and its schema. */
function placesIn(value, schema, path) {
  const parts = Array.isArray(value)
    ? value.map((_, index) => [index, schema.items])
    : Object.entries((value && schema.properties) ?? {});
  return [
    { path, schema, value },
    ...parts.flatMap(([key, rules]) => placesIn(value[key], rules, [...path, key])),
  ];
}

export function placesOf(call, draft) {
  return Object.entries(schemasOf(call)).flatMap(([section, schema]) =>
    placesIn(draft[section], schema, [section]),
  );
}

function withValue(within, [key, ...rest], value) {
  if (key === undefined) return value;
  if (typeof within !== 'object' || within === null) return within;
  const copy = Array.isArray(within) ? [...within] : { ...within };
  return Object.assign(copy, { [key]: withValue(within[key], rest, value) });
}

/** The same bytes truncated, or with a few removed or inserted. */
const damaged = (bytes) =>
  fc
    .tuple(
      fc.noBias(fc.nat(bytes.length)),
      fc.constantFrom(0, 1, 8, Infinity),
      fc.oneof(oddText, fc.uint8Array({ maxLength: 4 }), fc.constant('\r\n--boundary\r\n')),
    )
    .map(([at, lost, gained]) =>
      Buffer.concat([bytes.subarray(0, at), Buffer.from(gained), bytes.subarray(at + lost)]),
    );

const oddFile = (file) =>
  fc.oneof(
    damaged(file.content).map((content) => ({ ...file, content })),
    fc.constantFrom('', ...Object.values(fileOfKind)).map((content) => ({ ...file, content })),
    oddText.chain((text) =>
      fc.constantFrom(
        { ...file, filename: text },
        { ...file, name: text },
        { name: file.name, content: text },
      ),
    ),
  );

const oddContentType = fc.constantFrom(
  ...['application/json', 'text/plain', 'application/x-www-form-urlencoded', 'a', ''],
  ...['', '; boundary=', '; boundary=other', `; boundary=${'b'.repeat(300)}`].map(
    (rest) => `multipart/form-data${rest}`,
  ),
);

const oddPartHeader = fc.constantFrom(
  'Content-Type: application/json',
  'Content-Type: text/plain; charset=utf-16le',
  'Content-Type: text/plain; charset=none',
  'Content-Type: application/octet-stream',
  'Content-Disposition: form-data',
  "Content-Disposition: form-data; filename*=utf-16le''%00%d8",
  ' folded',
);

function brokenOnTheWire(request) {
  const { payload } = request;
  const withHeader = (header) =>
    Buffer.from(
      payload.toString('latin1').replaceAll('--boundary\r\n', `$&${header}\r\n`),
      'latin1',
    );
  return fc.oneof(
    damaged(payload).map((bytes) => ({ ...request, payload: bytes })),
    oddContentType.map((type) => ({ ...request, headers: { 'content-type': type } })),
    oddPartHeader.map((header) => ({ ...request, payload: withHeader(header) })),
  );
}

/** Requests that differ from a valid input in a value or two, or whose encoding is corrupt. */
export function illFormed(call, draft) {
  const changes = [
    ...placesOf(call, draft).map(({ path, schema, value }) =>
      fc.tuple(
        fc.constant(path),
        fc.oneof(
          { weight: 3, arbitrary: nearLimits(schema, value) },
          { weight: 1, arbitrary: fc.oneof(wrongType, oddText, oddNumber) },
        ),
      ),
    ),
    ...draft.files.map((file, index) => fc.tuple(fc.constant(['files', index]), oddFile(file))),
    // Even a call that declares no input can be sent some.
    fc.tuple(fc.constantFrom(['query'], ['body']), fc.dictionary(oddText, oddText, { maxKeys: 2 })),
  ];
  const changed = fc
    .array(fc.oneof(...changes), { minLength: 1, maxLength: 2 })
    .map((mutations) => ({
      ...requestOf(
        call,
        mutations.reduce((input, [path, value]) => withValue(input, path, value), draft),
      ),
      mutations,
    }));
  const whole = requestOf(call, draft);
  if (!whole.payload) return changed;
  return fc.oneof(
    { weight: 5, arbitrary: changed },
    { weight: 1, arbitrary: brokenOnTheWire(whole) },
  );
}

import { isMultipart } from '@vetportal/contract/call';

/** Marks JSON text that no JavaScript value serialises to, such as `1e999`, to be sent verbatim. */
export const rawJson = (json) => `<raw>${json}</raw>`;

const toJson = (value) => JSON.stringify(value)?.replace(/"<raw>(.*?)<\/raw>"/g, '$1');

const toText = (value) =>
  typeof value === 'string' && !value.startsWith('<raw>') ? value : (toJson(value) ?? '');

// A lone surrogate has no UTF-8 form, so it is sent as the bytes that a naive encoder produces.
const encodeForUrl = (value) =>
  toText(value)
    .split(/\p{Surrogate}/u)
    .map(encodeURIComponent)
    .join('%ED%A0%80');

const getDefinedEntries = (section) =>
  Object.entries(section ?? {}).filter(([, value]) => value !== undefined);

function encodeMultipart(body, files) {
  const part = (disposition, content) => [
    `--boundary\r\nContent-Disposition: form-data; ${disposition}\r\n\r\n`,
    content,
    '\r\n',
  ];
  const pieces = [
    ...getDefinedEntries(body).flatMap(([name, value]) => part(`name="${name}"`, toText(value))),
    ...files.flatMap(({ name, filename, content }) =>
      part(`name="${name}"${filename === undefined ? '' : `; filename="${filename}"`}`, content),
    ),
    '--boundary--\r\n',
  ];
  return Buffer.concat(pieces.map((piece) => Buffer.from(piece)));
}

/** Encodes any input as a request, however invalid. `encodeCall` could not encode most of them. */
export function encodeRequest(call, { params, query, body, files }) {
  const path = call.path.replace(/:(\w+)/g, (_, name) => encodeForUrl(params?.[name]));
  const search = getDefinedEntries(query).flatMap(([name, value]) =>
    [value].flat().map((each) => `${encodeForUrl(name)}=${encodeForUrl(each)}`),
  );
  const request = { method: call.method, url: `${path}?${search.join('&')}`, headers: {} };
  if (call.method === 'GET' || (body === undefined && files.length === 0)) return request;
  const [type, payload] = isMultipart(call)
    ? ['multipart/form-data; boundary=boundary', encodeMultipart(body, files)]
    : ['application/json', Buffer.from(toJson(body))];
  return { ...request, headers: { 'content-type': type }, payload };
}

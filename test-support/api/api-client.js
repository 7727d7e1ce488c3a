import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

/** Makes a call such as `POST /api/...`. With `form` or `files` it is multipart. */
export async function callApi(origin, { token, call, json, form, files }) {
  const [method, path] = call.split(' ');
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  let body;
  if (form || files) {
    body = new FormData();
    for (const [name, value] of Object.entries(form ?? {})) {
      body.set(name, typeof value === 'string' ? value : JSON.stringify(value));
    }
    for (const [name, file] of Object.entries(files ?? {})) {
      const content = readFileSync(new URL(`../../server/fixtures/${file}`, import.meta.url));
      body.set(name, new File([content], basename(file)));
    }
  } else if (json) {
    headers['content-type'] = 'application/json';
    body = JSON.stringify(json);
  }

  const response = await fetch(origin + path, { method, headers, body });
  const text = await response.text();
  if (!response.ok) throw new Error(`${call} answered ${response.status}: ${text}`);
  return text ? JSON.parse(text) : null;
}

import type { CallAudience } from '@vetportal/contract/audience';
import { html, type Markup } from '../html';
import type { Content, Operation, Parameter, ResponseDescription } from '../http/openapi-types';
import { renderFields, renderSchema, type Direction } from './fields';

export interface Endpoint {
  method: string;
  path: string;
  operation: Operation;
}

const callerNames: Record<CallAudience, string> = {
  public: 'Anyone',
  'signed-in': 'Anyone logged in',
  vet: 'Approved vets',
  admin: 'Admins',
  'vet-or-admin': 'Approved vets and admins',
  'admin-or-team': 'Admins and release tokens',
};

function renderParameters(parameters: Parameter[]): Markup | false {
  const fields = parameters.map(({ name, in: place, required, description, schema }) => ({
    name,
    schema: { description, ...schema },
    labels: [`in ${place}`, ...(required ? ['required'] : [])],
  }));
  return (
    fields.length > 0 &&
    html`<h4>Parameters</h4>
      ${renderFields(fields, 'request')}`
  );
}

function renderContent(title: string, content: Content, direction: Direction): Markup[] {
  return Object.entries(content).map(([mediaType, { schema }]) => {
    const heading = html`<h4>${title} <small>${mediaType}</small></h4>`;
    return html`${heading}${schema && renderSchema(schema, direction)}`;
  });
}

function renderResponse(status: string, { content, headers = {} }: ResponseDescription): Markup {
  const title = `Response ${status}`;
  const body = content
    ? renderContent(title, content, 'response')
    : html`<h4>${title} <small>no body</small></h4>`;
  const fields = Object.entries(headers).map(([name, { description, schema }]) => ({
    name,
    schema: { description, ...schema },
    labels: ['in header'],
  }));
  return html`${body}${renderFields(fields, 'response')}`;
}

/** One call, collapsed to its method, path, summary and audience until it is opened. */
export function renderEndpoint({ method, path, operation }: Endpoint): Markup {
  const { summary, parameters, requestBody, responses } = operation;
  // On a phone, a long path then breaks after a slash and not within a word.
  const segments = path.split(/(?<=\/)/).map((segment) => html`${segment}<wbr />`);
  const successes = Object.entries(responses).filter(([status]) => status !== 'default');
  return html`<details>
    <summary>
      <span class="method ${method}">${method.toUpperCase()}</span>
      <h3><code>${segments}</code></h3>
      <span class="purpose">${summary}</span>
      <span class="callers">${callerNames[operation['x-audience']]}</span>
    </summary>
    <div class="call">
      ${renderParameters(parameters)}
      ${requestBody && renderContent('Body', requestBody.content, 'request')}
      ${successes.map(([status, response]) => renderResponse(status, response))}
    </div>
  </details>`;
}

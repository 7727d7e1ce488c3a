import { callApi } from '../api/api-client.js';

const deleteById = (path, field) => async (api, rows) => {
  for (const row of rows) await api(`DELETE ${path}/${row[field]}/`);
};

const postIds = (path, name, field) => (api, rows) =>
  api(`POST ${path}/`, { [name]: rows.map((row) => row[field]) });

const archiveQueries = postIds('/api/queries/archived_query', 'query_id', 'query_id');
const deleteQueries = postIds('/api/queries/delete_query', 'query_id', 'query_id');
const users = '/api/usermanagement/admin';

/**
 * What suites make, in the order of removal. Queries go before their askers, whose names find them,
 * vets before webinars, so that none is mailed a cancellation, and categories after what uses them.
 */
const kinds = {
  queries: {
    list: '/api/queries/querydetails/',
    filters: ['unanswered', 'answered'].map((query_type) => ({ query_type })),
    remove: (api, rows) => archiveQueries(api, rows).then(() => deleteQueries(api, rows)),
  },
  'archived queries': {
    list: '/api/queries/querydetails/',
    filters: [{ query_type: 'archived' }],
    remove: deleteQueries,
  },
  vets: {
    list: `${users}/user_homepage/`,
    filters: ['Vet', 'Pending', 'Rejected'].map((status) => ({ status })),
    remove: postIds(`${users}/delete_vet`, 'user_id', 'id'),
  },
  admins: {
    list: `${users}/user_homepage/`,
    filters: [{ status: 'Admin' }],
    remove: postIds(`${users}/remove_admin`, 'user_id', 'id'),
  },
  courses: {
    list: '/api/courses/admin/course_homepage/',
    remove: deleteById('/api/courses/admin/delete_course', 'course_id'),
  },
  webinars: {
    list: '/api/webinars/admin/webinar_homepage/',
    remove: deleteById('/api/webinars/admin/delete_webinar', 'webinar_id'),
  },
  articles: {
    list: '/api/learningcontent/admin/content_homepage/',
    remove: deleteById('/api/learningcontent/admin/content', 'learning_content_id'),
  },
  categories: {
    list: '/api/category/category_homepage/',
    remove: deleteById('/api/category/delete_category', 'category_id'),
  },
};

function createClient({ url, adminToken }) {
  const api = (call, json) => callApi(url, { token: adminToken, call, json });
  const list = (kind, filter, search) =>
    api(`POST ${kind.list}`, { ...filter, search, search_value: search });
  return { api, list };
}

/** Deletes everything whose name, address or text has this run's mark, which `unique` puts there. */
export async function cleanUp(portal, { mark, unlistedAccounts }) {
  const { api, list } = createClient(portal);
  for (const kind of Object.values(kinds)) {
    for (const filter of kind.filters ?? [{}]) {
      for (;;) {
        const { results } = await list(kind, filter, [mark]);
        // A search can also match a file's text, so each row is checked for the mark itself.
        const marked = results.filter((row) => JSON.stringify(row).includes(mark));
        if (marked.length === 0) break;
        await kind.remove(api, marked);
      }
    }
  }
  // An account that has no profile is in no list.
  for (const id of unlistedAccounts.splice(0)) {
    await api(`POST ${users}/delete_vet/`, { user_id: [id] }).catch((error) => {
      if (!error.message.includes('answered 404')) throw error;
    });
  }
}

/** How many there are of each kind, to compare before and after a run. */
export async function countContent(portal) {
  const { list } = createClient(portal);
  const counts = {};
  for (const [name, kind] of Object.entries(kinds)) {
    const pages = await Promise.all((kind.filters ?? [{}]).map((filter) => list(kind, filter, [])));
    counts[name] = pages.reduce((sum, { count }) => sum + count, 0);
  }
  return counts;
}

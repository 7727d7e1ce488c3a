import { vetHome, type Home } from '@vetportal/contract/home';
import * as calls from '@vetportal/contract/queries';
import type { LocalClient } from '../platform/http/local-client';
import { readDemoFile, readDemoJson } from './content';
import { type DemoContext } from './context';

interface DemoThread {
  /** The demo vet, or an index into `colleagues`. */
  asker: 'vet' | number;
  kind: 'course' | 'article' | 'webinar' | 'general';
  /** Part of the course's, article's or webinar's title, or a general query's category. */
  about: string;
  daysAgo: number;
  text: string;
  photo?: string;
  replies: { from: 'admin' | 'asker'; public?: boolean; text: string }[];
  archived?: boolean;
}

const daysBetweenReplies = 0.3;

function askQuery(
  asker: LocalClient,
  home: Home,
  thread: DemoThread,
): Promise<{ query_id: number }> {
  const { kind, about, text: query_text } = thread;
  if (kind === 'general') {
    const body = { content_type: 'General', query_category: about, query_text } as const;
    return asker.call(calls.askGeneralQuery, { body });
  }
  const { call, module_id } = {
    course: {
      call: calls.askAboutCourse,
      module_id: home.popular_courses.find((each) => each.course_title.includes(about))?.course_id,
    },
    article: {
      call: calls.askAboutArticle,
      module_id: home.learning_content_details.find((each) => each.file_title.includes(about))
        ?.learning_content_id,
    },
    webinar: {
      call: calls.askAboutWebinar,
      module_id: home.webinar_details.find((each) => each.webinar_title.includes(about))
        ?.webinar_id,
    },
  }[kind];
  if (!module_id) throw new Error(`The demo has no ${kind} about "${about}".`);
  return asker.call(call, {
    body: { module_id, query_text },
    files: thread.photo ? { photo_1: readDemoFile(thread.photo) } : undefined,
  });
}

export async function addQueries(context: DemoContext): Promise<void> {
  const { admin, vet, otherVets } = context;
  const home = await vet.call(vetHome);

  for (const thread of readDemoJson('queries.json') as DemoThread[]) {
    const asker = thread.asker === 'vet' ? vet : (otherVets[thread.asker] ?? vet);
    context.setClockDaysAgo(thread.daysAgo);
    const { query_id } = await askQuery(asker, home, thread);

    for (const [index, reply] of thread.replies.entries()) {
      context.setClockDaysAgo(thread.daysAgo - (index + 1) * daysBetweenReplies);
      const body = { query_id, query_answer: reply.text };
      await (reply.from === 'asker'
        ? asker.call(calls.followUpQuery, { body })
        : admin.call(calls.answerQuery, {
            body: { ...body, submit: reply.public ? 'Public' : '' },
          }));
    }
    if (thread.archived) await admin.call(calls.archiveQueries, { body: { query_id: [query_id] } });
  }
}

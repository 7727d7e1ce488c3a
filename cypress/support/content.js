// Commands that publish content through the API. Each takes overrides for its default fields.
import dayjs from 'dayjs';
import utc from 'dayjs/plugin/utc';
import { unique } from './portal';

dayjs.extend(utc);

/** The UTC day that is `days` from now, as YYYY-MM-DD. */
export const dayFromNow = (days) => dayjs.utc().add(days, 'day').format('YYYY-MM-DD');

const postAsAdmin = (path, request) => cy.api('admin', `POST /api/${path}/`, request);

export const reading = (content_name) => ({
  call: 'createedit_lesson',
  data: { content_name, file_type: 'Reading Material' },
  files: { file_url: 'reading.pdf' },
});

export const quiz = (content_name) => ({
  call: 'create_quiz',
  data: {
    content_name,
    questions: [
      {
        question: 'Which test finds mastitis?',
        quiz_options: [
          { answer_option: 'CMT', correct_option: true },
          { answer_option: 'PCV', correct_option: false },
        ],
      },
    ],
  },
});

function addChapter(course_id, content_name, lessons) {
  postAsAdmin('curriculum/admin/createedit_chapter', { json: { course_id, content_name } }).then(
    (chapters) => {
      const parentIds = { course_id, course_level1_id: chapters.at(-1).course_level1_id };
      for (const { call, data, files } of lessons) {
        postAsAdmin(`curriculum/admin/${call}`, {
          form: { data: { ...parentIds, ...data } },
          files,
        });
      }
    },
  );
}

/**
 * `chapters` maps chapter names to lessons. Yields `{ id, title, chapters }`, from the admin API.
 */
Cypress.Commands.add(
  'makeCourse',
  ({ chapters = { Basics: [reading('Notes')] }, publish = true, ...overrides } = {}) =>
    cy.makeCategory().then((course_category) => {
      const data = {
        course_title: unique('Mastitis'),
        course_category,
        course_language: 'English',
        course_country: ['India'],
        course_description: 'Finding and treating mastitis.',
        speaker: [{ speaker_name: 'Dr Menon' }],
        ...overrides,
      };
      const files = { course_image_path: 'cover.jpg' };
      postAsAdmin('courses/admin/create_course', { form: { data }, files }).then(
        ({ course_id }) => {
          for (const [name, lessons] of Object.entries(chapters))
            addChapter(course_id, name, lessons);
          if (publish) {
            postAsAdmin('courses/admin/publish_status', {
              json: { course_id, is_published: 'PUBLISHED' },
            });
          }
          cy.api('admin', `GET /api/curriculum/admin/getcontent/${course_id}/`).then(
            (savedChapters) => ({
              id: course_id,
              title: data.course_title,
              chapters: savedChapters,
            }),
          );
        },
      );
    }),
);

/** Enrols a vet in a course from `makeCourse`, and takes every lesson of its first chapter. */
Cypress.Commands.add('finishFirstChapter', (vet, { id: course_id, chapters: [{ lessons }] }) => {
  const call = (name, json) =>
    cy.api(vet, `POST /api/vetcourses/${name}/`, { json: { course_id, ...json } });
  call('course_enroll');
  for (const { course_level2_id: lesson_id, file_type, questions } of lessons) {
    if (file_type !== 'Quiz') {
      call('completion_status', { lesson_id });
      continue;
    }
    const data = questions.map(({ quiz_id, quiz_options: [correctOption] }) => ({
      question_id: quiz_id,
      answer_id: [correctOption.quiz_details_id],
    }));
    call('quiz_validate', { lesson_id, data });
  }
});

/** From 10:00 to 11:00 UTC, the day after tomorrow. Yields `{ id, title, day }`. */
Cypress.Commands.add('makeWebinar', (overrides = {}) =>
  cy.makeCategory().then((webinar_category) => {
    const day = dayFromNow(2);
    const date = day.split('-').reverse().join('-');
    const data = {
      webinar_title: unique('Ticks'),
      webinar_link: 'https://meet.example.org/ticks',
      webinar_description: 'Ticks and what they carry.',
      webinar_category,
      webinar_language: 'English',
      webinar_species: 'Canine',
      webinar_country: ['India'],
      webinar_date: date,
      webinar_start_time: '10:00',
      webinar_end_time: '11:00',
      is_published: 'PUBLISHED',
      speaker: [{ speaker_name: 'Dr Menon' }],
      teaser: [{ teaser_id: 'first', teaser_description: 'Soon', teaser_release_date: date }],
      ...overrides,
    };
    const files = {
      webinar_image_path: 'cover.jpg',
      webinar_invitation_path: 'reading.pdf',
      first: 'cover.jpg',
    };
    postAsAdmin('webinars/admin/create_webinar', { form: { data }, files }).then(
      ({ webinar_id }) => ({
        id: webinar_id,
        title: data.webinar_title,
        day,
      }),
    );
  }),
);

Cypress.Commands.add('enrolInWebinar', (vet, { id: webinar_id }) =>
  cy.api(vet, 'POST /api/vetwebinars/register/', { json: { webinar_id, type: 'register' } }),
);

/** Sets the clock to just after a `makeWebinar` webinar starts, and joins it. */
Cypress.Commands.add('joinWebinar', (vet, { id: webinar_id, day }) => {
  cy.setClock(`${day}T10:05:00Z`);
  cy.api(vet, 'POST /api/vetwebinars/attendance/', { json: { webinar_id } });
});

/** Yields `{ id, title }`. */
Cypress.Commands.add('makeArticle', () =>
  cy.makeCategory().then((file_category) => {
    const form = {
      file_title: unique('Colostrum'),
      author: 'Asha Menon',
      file_type: 'Article',
      file_description: 'Feeding calves',
      file_category,
      file_species: 'Bovine',
      file_country: 'India',
    };
    postAsAdmin('learningcontent/create_content', {
      form,
      files: { file_url: 'reading.pdf' },
    }).then(({ learning_content_id }) => ({ id: learning_content_id, title: form.file_title }));
  }),
);

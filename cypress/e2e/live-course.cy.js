import { unique } from '../support/portal';

const question = {
  question: 'Which test finds mastitis?',
  quiz_options: [
    { answer_option: 'CMT', correct_option: true },
    { answer_option: 'PCV', correct_option: false },
  ],
};

const curriculumCall = (name, request) =>
  cy.api('admin', `POST /api/curriculum/admin/${name}/`, request);

/** Adds a chapter of PDF lessons, and yields its ids. */
function addChapter(course_id, content_name, readings) {
  return curriculumCall('createedit_chapter', { json: { course_id, content_name } }).then(
    (chapters) => {
      const chapter = { course_id, course_level1_id: chapters.at(-1).course_level1_id };
      for (const name of readings) {
        curriculumCall('createedit_lesson', {
          form: { data: { ...chapter, content_name: name, file_type: 'Reading Material' } },
          files: { file_url: 'reading.pdf' },
        });
      }
      return cy.wrap(chapter);
    },
  );
}

/** Publishes a course of two chapters with two lessons each, and yields its id. */
function publishCourse() {
  return cy
    .makeCategory()
    .then((course_category) => {
      const data = {
        course_title: unique('Mastitis'),
        course_category,
        course_language: 'English',
        course_country: 'India',
        course_description: 'Finding and treating mastitis.',
        speaker: [{ speaker_name: 'Dr Menon' }],
      };
      const files = { course_image_path: 'cover.jpg' };
      return cy.api('admin', 'POST /api/courses/admin/create_course/', { form: { data }, files });
    })
    .then(({ course_id }) => {
      addChapter(course_id, 'Finding it', ['Signs']).then((chapter) => {
        const data = { ...chapter, content_name: 'First test', questions: [question] };
        curriculumCall('create_quiz', { form: { data } });
      });
      addChapter(course_id, 'Treating it', ['Drugs', 'Dry cows']);
      const json = { course_id, is_published: 'PUBLISHED' };
      cy.api('admin', 'POST /api/courses/admin/publish_status/', { json });
      return cy.wrap(course_id);
    });
}

function finishFirstChapter(vet, course_id) {
  const call = (name, json) => cy.api(vet, `POST /api/vetcourses/${name}/`, { json });
  call('course_enroll', { course_id });
  cy.api('admin', `GET /api/curriculum/admin/getcontent/${course_id}/`).then(([chapter]) => {
    const [reading, quiz] = chapter.lessons;
    const place = { course_id, chapter_id: chapter.course_level1_id };
    const data = quiz.questions.map(({ quiz_id, quiz_options: [right] }) => ({
      question_id: quiz_id,
      answer_id: [right.quiz_details_id],
    }));
    call('completion_status', { ...place, type: 'lesson', lesson_id: reading.course_level2_id });
    call('quiz_validate', { ...place, lesson_id: quiz.course_level2_id, data });
  });
}

const press = (name) => cy.findByRole('button', { name }).click();
const closed = () => cy.findByRole('dialog').should('not.exist');

function deleteRow(name) {
  press(`Actions for ${name}`);
  cy.findByRole('menuitem', { name: 'Delete' }).click();
  cy.findByRole('dialog', { name: 'Confirm delete?' }).should('contain', 'gets the certificate');
  press('Yes');
  cy.findByRole('button', { name: `Actions for ${name}` }).should('not.exist');
  closed();
}

describe('an admin edits a course that a vet is half-way through', () => {
  beforeEach(() => {
    cy.makeVet().as('vet');
    publishCourse().as('id');
    cy.then(function () {
      finishFirstChapter(this.vet, this.id);
      cy.visitAs('admin', `/newCourse?id=${this.id}&tab=curriculum`);
    });
    cy.findByText(/^1 vet is enrolled/);
  });

  it('keeps their grade and their unlocked chapter through a new lesson and a new answer', function () {
    cy.findByRole('region', { name: 'Finding it' }).within(() => press('Add lesson'));
    cy.findByLabelText('Lesson name').type('Sampling');
    cy.findByLabelText('Lesson file').selectFile('server/fixtures/lesson.mp4', { force: true });
    press('Save');
    closed();

    cy.intercept('POST', '**/move_lesson/').as('move');
    cy.findByRole('button', { name: 'Reorder Sampling' }).type('{upArrow}');
    cy.wait('@move');

    press('Edit First test');
    press('Edit question 1');
    cy.findByLabelText('Option 1 is correct').uncheck();
    cy.findByLabelText('Option 2 is correct').check();
    press('Save question');
    cy.findByText('Question edited successfully!');
    cy.findByRole('button', { name: 'Save question' }).should('not.exist');
    press('Done');

    cy.visitAs(this.vet, `/course/${this.id}`);
    cy.findByText('40% complete');
    cy.findByRole('list', { name: 'Chapters' })
      .invoke('text')
      .should('match', /Signs.*Sampling.*First test/);
    cy.findByRole('button', { name: /^Reading Material Drugs/ }).should('be.enabled');
    cy.findByRole('tab', { name: 'Grades' }).click();
    cy.findByRole('tabpanel').should('contain', 'First test').and('contain', '100.00%');
  });

  it('finishes the course for them once all that they lack is deleted', function () {
    deleteRow('Signs');
    deleteRow('Treating it');

    cy.visitAs(this.vet, `/course/${this.id}?tab=certificate`);
    cy.findByText('100% complete');
    cy.findByRole('heading', { name: 'Certificate of completion' });
  });
});

import { quiz } from '../support/content';
import { field, press } from '../support/steps';

const question = (name) => cy.findByRole('group', { name });

const editQuiz = (call, form) => cy.api('admin', `POST /api/curriculum/admin/${call}/`, { form });

const addQuestion = ({ course_level2_id }) =>
  editQuiz('edit_quizaddques', {
    course_level2_id,
    question: 'When are teats dipped?',
    quiz_options: [
      { answer_option: 'After milking', correct_option: true },
      { answer_option: 'Once a month', correct_option: false },
    ],
  });

/** Swaps the two options' text and correctness, keeping their ids and order. */
function swapOptions({ questions: [saved] }) {
  const [first, second] = saved.quiz_options;
  editQuiz('edit_question', {
    quiz_id: saved.quiz_id,
    question: saved.question,
    quiz_options: [
      { quiz_details_id: first.quiz_details_id, answer_option: 'PCV', correct_option: false },
      { quiz_details_id: second.quiz_details_id, answer_option: 'CMT', correct_option: true },
    ],
  });
}

describe('a vet has a quiz open', () => {
  let vet, course_id, lesson;

  beforeEach(() => {
    cy.makeVet().then((created) => (vet = created));
    cy.makeCourse({ chapters: { Basics: [quiz('Test')] } }).then(({ id, chapters }) => {
      course_id = id;
      [lesson] = chapters[0].lessons;
      cy.api(vet, 'POST /api/vetcourses/course_enroll/', { json: { course_id } });
      cy.visitAs(vet, `/course/${course_id}?lesson=${lesson.course_level2_id}`);
    });
    cy.findByRole('button', { name: 'Start Quiz' }).should('be.enabled');
    press('Start Quiz');
  });

  it('and is shown what an admin changed before anything is graded', () => {
    field('PCV').check();
    swapOptions(lesson);
    addQuestion(lesson);
    press('Submit the quiz');

    cy.findByText(/^This quiz has changed since you began. Check the 2 marked questions/);
    question('Which test finds mastitis?').should('contain', 'Changed');
    question('When are teats dipped?').should('contain', 'New');
    field('PCV').should('be.checked');
    cy.findByText('Please answer all questions').should('not.exist');
    cy.checkAccessibility();
    cy.api(vet, 'POST /api/vetcourses/grade_details/', { json: { course_id } })
      .its('attempted')
      .should('have.length', 0);

    field('After milking').check();
    press('Submit the quiz');
    cy.findByText('50.00%');
    question('Which test finds mastitis?').should('contain', 'Incorrect');
  });

  it('and keeps their selections through a reload, and gets the current questions on Retry', () => {
    field('PCV').check();
    cy.reload();
    field('PCV').should('be.checked');
    press('Submit the quiz');
    cy.findByText('0.00%');

    addQuestion(lesson);
    press('Retry');
    cy.findByText('Questions answered - 0/2');
    field('CMT').check();
    field('After milking').check();
    press('Submit the quiz');
    cy.findByText('Course is completed');
  });
});

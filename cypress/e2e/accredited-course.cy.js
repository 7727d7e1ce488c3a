import { dayFromNow } from '../support/content';
import { downloadPdf, field, fill, followLink, inDialog, openTab, press } from '../support/steps';

const recording = {
  call: 'createedit_lesson',
  data: { content_name: 'The talk', file_type: 'Video' },
  files: { file_url: 'lesson.mp4' },
};

const pooledQuiz = {
  call: 'create_quiz',
  data: {
    content_name: 'Test',
    draw: 1,
    questions: ['dog', 'cat'].map((species) => ({
      question: `What protects a ${species} from rabies?`,
      explanation: 'Only a vaccine gives antibodies.',
      quiz_options: [
        { answer_option: 'A vaccine', correct_option: true },
        { answer_option: 'A bath', correct_option: false },
      ],
    })),
  },
};

const saveCertificateSettings = (json) =>
  cy.api('admin', 'POST /api/certificates/admin/save_settings/', { json });

let settingsBefore;
before(() => {
  cy.requires('own portal');
  cy.api('admin', 'GET /api/certificates/admin/settings/').then((settings) => {
    settingsBefore = settings.find(({ country }) => country === 'Philippines');
  });
});
after(() => settingsBefore && saveCertificateSettings({ ...settingsBefore, revision: undefined }));

function attemptQuiz(answer) {
  cy.findByRole('button', { name: 'Start Quiz' }).should('be.enabled');
  press('Start Quiz');
  cy.findAllByRole('radio').should('have.length', 2);
  field(answer).check();
  press('Submit the quiz');
}

it('an accredited course goes from its rules to the completion report', () => {
  saveCertificateSettings({
    country: 'Philippines',
    provider_accreditation_number: 'PROV-0042',
    licence_required: true,
  });
  let vet, course;
  cy.makeVet({
    countryCode: '+63',
    phone_number: '9171234567',
    registration_number: '0012345',
  }).then((created) => (vet = created));
  cy.makeCourse({
    course_country: ['Philippines'],
    chapters: { Rabies: [recording, pooledQuiz] },
  }).then((created) => (course = created));

  // A credit presets stricter rules, and the admin changes two of them.
  cy.then(() => cy.visitAs('admin', `/newCourse?id=${course.id}`));
  fill({ 'CPD credit': '2', 'Accreditation number': 'PROG-0007' });
  field('Share of each recording to play').should('have.value', '90');
  field('Require the evaluation').should('be.checked');
  fill({ 'Attempts at each quiz': '{selectAll}1' });
  field('Wait before more attempts').select('Until an admin grants one');
  cy.checkAccessibility();
  press('Save edited data');
  cy.findByRole('button', { name: 'Save edited data' }).should('be.disabled');

  // The vet reads the rules, gains nothing by seeking, and uses up the one attempt.
  cy.viewport(360, 740);
  cy.then(() => cy.visitAs(vet, `/course/${course.id}`));
  cy.findByRole('list', { name: 'Rules' }).should('contain', '90%').and('contain', '1 attempt');
  press('Enroll');
  cy.findByRole('list', { name: 'Left to do' });
  cy.checkAccessibility();
  cy.findByRole('list', { name: 'Chapters' })
    .findByRole('button', { name: /The talk/ })
    .click();
  cy.get('video')
    .should(([video]) => expect(video.duration).to.be.above(1))
    .then(([video]) => {
      video.currentTime = video.duration;
    });
  cy.get('video').should(([video]) => expect(video.seeking, 'seeking').to.equal(false));
  cy.findByRole('region', { name: 'Played time' }).should('contain', 'Played 0 sec');
  cy.get('video').then(([video]) => Object.assign(video, { muted: true, currentTime: 0 }).play());
  cy.findByRole('region', { name: 'Played time' }).should('contain', 'Lesson completed');
  cy.checkAccessibility();
  press('Next lesson');
  attemptQuiz('A bath');
  cy.findByText(/This course does not show which answers were wrong/);
  cy.findByText(/You have used all your attempts/);

  cy.viewport(1280, 800);
  cy.then(() => cy.visitAs('admin', `/management/courses/${course.id}/learners`));
  cy.findByRole('button', { name: /^Grant attempt/ });
  cy.checkAccessibility();
  press(/^Grant attempt/);
  inDialog(() => press('Yes'));

  // The certificate waits for the evaluation and the licence's expiry.
  cy.viewport(360, 740);
  cy.then(() => {
    const quizId = course.chapters[0].lessons[1].course_level2_id;
    cy.visitAs(vet, `/course/${course.id}?lesson=${quizId}`);
  });
  attemptQuiz('A vaccine');
  cy.findByText(/Only a vaccine gives antibodies/);
  cy.then(() => cy.visitAs(vet, `/course/${course.id}`));
  openTab('Certificate');
  cy.findByRole('tabpanel').findByRole('button', { name: 'Evaluate this course' }).click();
  inDialog(() => {
    cy.findAllByRole('radio', { name: /Excellent/ })
      .should('have.length', 4)
      .check();
    cy.checkAccessibility();
    press('Send evaluation');
  });
  cy.findByText(/^It waits for your licence/);
  field('Renewal date').type(dayFromNow(400));
  cy.checkAccessibility();
  press('Save');
  cy.findByRole('heading', { name: 'Certificate of completion' });
  cy.then(() => cy.api(vet, `GET /api/vetcourses/certificate/?course_id=${course.id}`)).then(
    ({ certificate_url: url }) => {
      const path = `${Cypress.config('downloadsFolder')}/accredited.pdf`;
      cy.request({ url, encoding: 'latin1' }).then(({ body }) =>
        cy.writeFile(path, body, 'latin1'),
      );
      cy.task('pdfText', path).should('contain', '0012345').and('contain', 'PROV-0042');
    },
  );

  cy.viewport(1280, 800);
  cy.then(() => cy.visitAs('admin', `/newCourse?id=${course.id}`));
  followLink('Completion report');
  cy.findByRole('table', { name: 'Roster' }).should('contain', '0012345');
  cy.checkAccessibility();
  cy.then(() =>
    downloadPdf(`completion-report-course-${course.id}.pdf`, () => press('Report as PDF')),
  ).then((text) => {
    for (const fact of [vet.name, '0012345', 'PROV-0042', 'PROG-0007', 'Dr Menon'])
      expect(text).to.contain(fact);
  });
});

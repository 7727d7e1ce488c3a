import { unique } from '../support/portal';

const DAY = 86_400_000;

function finishCourse(vet, category, title) {
  const course = {
    course_title: title,
    course_category: category,
    course_language: 'English',
    course_country: ['India'],
    species: 'Canine',
    course_description: 'One short reading.',
    speaker: [
      { speaker_name: 'Anita Rao', speaker_qualification: 'MVSc', speaker_description: 'Surgeon' },
    ],
    credit: 2,
    accreditation_number: 'ACC/27-014',
  };
  cy.api('admin', 'POST /api/courses/admin/create_course/', {
    form: { data: course },
    files: { course_image_path: 'cover.jpg' },
  }).then(({ course_id }) => {
    cy.api('admin', 'POST /api/curriculum/admin/createedit_chapter/', {
      json: { course_id, content_name: 'Basics' },
    })
      .then(([{ course_level1_id }]) =>
        cy.api('admin', 'POST /api/curriculum/admin/createedit_lesson/', {
          form: {
            data: {
              course_id,
              course_level1_id,
              content_name: 'Notes',
              file_type: 'Reading Material',
            },
          },
          files: { file_url: 'reading.pdf' },
        }),
      )
      .then(([{ lessons }]) => {
        cy.api('admin', 'POST /api/courses/admin/publish_status/', {
          json: { course_id, is_published: 'PUBLISHED' },
        });
        cy.api(vet, 'POST /api/vetcourses/course_enroll/', { json: { course_id } });
        cy.api(vet, 'POST /api/vetcourses/completion_status/', {
          json: { course_id, lesson_id: lessons[0].course_level2_id },
        });
      });
  });
}

function attendWebinar(vet, category, title) {
  const dayAfter = (days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);
  const asTyped = (day) => day.split('-').reverse().join('-');
  const day = dayAfter(2);
  const webinar = {
    webinar_title: title,
    webinar_description: 'An hour on ticks.',
    webinar_link: 'https://meet.example.org/ticks',
    webinar_category: category,
    webinar_language: 'English',
    webinar_species: 'Canine',
    webinar_country: ['India'],
    webinar_date: asTyped(day),
    webinar_start_time: '10:00',
    webinar_end_time: '11:00',
    speaker: [{ speaker_name: 'Jose Cruz' }],
    teaser: [
      { teaser_id: 'first', teaser_description: 'Soon', teaser_release_date: asTyped(dayAfter(1)) },
    ],
    is_published: 'PUBLISHED',
    credit: 1.5,
  };
  cy.api('admin', 'POST /api/webinars/admin/create_webinar/', {
    form: { data: webinar },
    files: {
      webinar_image_path: 'cover.jpg',
      webinar_invitation_path: 'reading.pdf',
      first: 'cover.jpg',
    },
  }).then(({ webinar_id }) => {
    cy.api(vet, 'POST /api/vetwebinars/register/', { json: { webinar_id, type: 'register' } });
    cy.setClock(`${day}T10:00:00Z`);
    cy.api(vet, 'POST /api/vetwebinars/attendance/', { json: { webinar_id } });
    cy.setClock(`${day}T12:00:00Z`);
  });
}

it('a course and a webinar reach the CPD record, and a visitor checks a certificate', () => {
  const [course, webinar] = [unique('Rabies'), unique('Ticks')];
  const name = 'Śrīnivāsan Peñaflor';
  const downloaded = (file) => {
    const path = `${Cypress.config('downloadsFolder')}/${file}`;
    cy.readFile(path, 'latin1').should('contain', '%%EOF');
    return cy.task('pdfText', path);
  };

  cy.makeCategory().then((category) => {
    cy.makeVet({ full_name: name }).then((vet) => {
      finishCourse(vet, category, course);
      attendWebinar(vet, category, webinar);
      cy.visitAs(vet, '/cpd');
    });
  });

  cy.findByRole('listitem', { name: course }).should('contain', '2 CPD credits');
  cy.findByRole('listitem', { name: webinar }).should('contain', '1.5 CPD credits');

  cy.findByRole('button', { name: 'Add activity' }).click();
  cy.findByRole('dialog').within(() => {
    cy.findByLabelText('Title').type('Ultrasound workshop');
    cy.findByLabelText('Kind of activity').select('Workshop');
    cy.findByLabelText('CPD credit').type('4');
    cy.findByLabelText('Evidence').selectFile('server/fixtures/reading.pdf', { force: true });
    cy.findByRole('button', { name: 'Save' }).click();
  });
  cy.findByRole('link', { name: 'reading.pdf' });
  cy.findByRole('region', { name: 'Totals' })
    .should('contain', '3.5 Certified credit')
    .and('contain', '4 Self-declared');

  cy.findByRole('button', { name: 'Record as PDF' }).click();
  downloaded('cpd-record.pdf')
    .should('contain', 'Ultrasound workshop')
    .and('contain', 'Certificate of Attendance')
    .and('contain', 'Certificate of Completion')
    .then((text) => {
      // The course's certificate is the older, so the last page. Its address is the QR code's.
      cy.visitAs(null, text.match(/\/verify\?code=[\da-f]{32}/g).at(-1));
    });

  cy.findByRole('heading', { name: 'This certificate is valid' });
  cy.findByRole('main')
    .should('contain', name)
    .and('contain', course)
    .and('contain', '2 CPD credits')
    .and('contain', 'ACC/27-014')
    .and('not.contain', '@example.org');
});

import { unique } from '../support/portal';

const graph = (title) => cy.findByRole('region', { name: title });

/** A cell of the table that a screen reader gets in place of a graph. */
const figure = (title, row, column = 0) =>
  cy
    .get(`table[aria-label="${title}"] tbody tr`)
    .filter(`:contains("${row}")`)
    .last()
    .find('td')
    .eq(column);

const valueOf = (cell) => cell.invoke('text').then(Number);

const twoDigits = (number) => String(number).padStart(2, '0');

function publishWebinar(title, category, day) {
  const date = day.split('-').reverse().join('-');
  const data = {
    webinar_title: title,
    webinar_link: 'https://meet.example.org/ticks',
    webinar_description: 'Ticks and what they carry.',
    webinar_category: category,
    webinar_language: 'English',
    webinar_species: 'Canine',
    webinar_country: ['India'],
    webinar_date: date,
    webinar_start_time: '10:00',
    webinar_end_time: '11:00',
    is_published: 'PUBLISHED',
    speaker: [{ speaker_name: 'Dr Menon' }],
    teaser: [{ teaser_id: 'first', teaser_description: 'Soon', teaser_release_date: date }],
  };
  const files = {
    webinar_image_path: 'cover.jpg',
    webinar_invitation_path: 'reading.pdf',
    first: 'cover.jpg',
  };
  return cy.api('admin', 'POST /api/webinars/admin/create_webinar/', { form: { data }, files });
}

describe('the dashboard', () => {
  it('moves with a sign-up, and again when the admin approves it', () => {
    const thisWeek = () => cy.get('table[aria-label="Weekly new registrations"] td').last();
    cy.visitAs('admin', '/');
    graph('Vet count').find('canvas');
    valueOf(thisWeek()).as('signUps');
    valueOf(figure('Vet adoption analysis', 'Approved')).as('vets');

    cy.makeVet({ approved: false, registration_number: 'MSVC/4471' }).then(function (vet) {
      cy.reload();
      thisWeek().should('have.text', String(this.signUps + 1));
      figure('Vet adoption analysis', 'Approved').should('have.text', String(this.vets));

      cy.findByRole('region', { name: 'Pending users' }).findByText(vet.name).click();
      cy.findByRole('tab', { name: /^Pending Users/, selected: true });
      cy.findByRole('button', { name: vet.name }).click();
      cy.findByRole('dialog').should('contain', 'MSVC/4471');
      cy.findByRole('button', { name: 'Approve' }).click();
      cy.findByText('Do you want to approve this 1 user?');
      cy.findByRole('button', { name: 'Yes' }).click();
      cy.findByText('Selected users have been approved');

      cy.go('back');
      figure('Vet adoption analysis', 'Approved').should('have.text', String(this.vets + 1));
      cy.findByRole('region', { name: 'Pending users' }).should('not.contain', vet.name);
    });
  });

  it('shows a new query, and counts an attendance', () => {
    const [question, title] = [unique('Which acaricide'), unique('Ticks')];
    const day = new Date(Date.now() + 2 * 86_400_000).toISOString().slice(0, 10);
    const webinarGraph = 'Webinar adoption analysis';

    cy.makeVet().as('vet');
    cy.makeCategory().then((category) => publishWebinar(title, category, day).as('webinar'));
    cy.then(function () {
      const { webinar_id } = this.webinar;
      cy.setClock(`${day}T10:05:00Z`);
      cy.api(this.vet, 'POST /api/vetwebinars/register/', {
        json: { webinar_id, type: 'register' },
      });
      cy.visitAs('admin', '/');
      figure(webinarGraph, title, 0).should('have.text', '1');
      figure(webinarGraph, title, 1).should('have.text', '0');

      valueOf(figure('Vet adoption analysis', 'Attended')).then((attended) => {
        cy.api(this.vet, 'POST /api/vetwebinars/attendance/', { json: { webinar_id } });
        cy.api(this.vet, 'POST /api/vetwebinars/webinars_query/', {
          json: { module_id: webinar_id, query_text: question },
        });
        cy.reload();
        figure(webinarGraph, title, 1).should('have.text', '1');
        figure('Vet adoption analysis', 'Attended').should('have.text', String(attended + 1));
      });
    });
    cy.findByRole('region', { name: 'Unanswered queries' }).findByText(question).click();
    cy.location('pathname').should('equal', '/queries');
  });
});

describe('management', () => {
  it('keeps every tab in sight on a wide screen, and the current one on a phone', () => {
    const inSight = (tabs) => {
      const row = tabs[0].parentElement.getBoundingClientRect();
      for (const tab of tabs)
        expect(tab.getBoundingClientRect().right).to.be.at.most(row.right + 1);
    };
    cy.viewport(800, 800);
    cy.visitAs('admin', '/management?tab=mail');
    cy.findAllByRole('tab').should(inSight);
    cy.viewport(360, 800);
    cy.findByRole('tab', { selected: true }).should(inSight);
  });

  it('exports a phone number, a pin code and a formula as text, and logs the export', () => {
    const today = new Date();
    const month = today.toLocaleDateString('en-US', { month: 'short' });
    const name = `vets-${twoDigits(today.getDate())}-${month}-${today.getFullYear()}.xlsx`;
    const path = `${Cypress.config('downloadsFolder')}/${name}`;

    cy.makeVet({ clinic_name: '=1+1', clinic_pincode: '000000' }).then((vet) => {
      cy.visitAs('admin', '/management');
      cy.findByRole('button', { name: 'Export' }).click();
      cy.readFile(path, null);
      cy.task('spreadsheetRows', path).then((rows) => {
        expect(rows.find((row) => row.Email === vet.email)).to.include({
          'Phone number': '+919876543210',
          'Pin code': '000000',
          'Clinic name': '=1+1',
        });
      });
    });
    cy.findByRole('tab', { name: 'Audit Log' }).click();
    cy.findByRole('searchbox').type('exported{enter}');
    cy.findByRole('table', { name: 'Audit log' }).should('contain', 'Exported vets');
  });
});

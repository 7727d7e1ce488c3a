import dayjs from 'dayjs';
import { profileInIndia } from '../support/accounts';
import { unique } from '../support/portal';
import { field, openTab, press } from '../support/steps';

const graph = (title) => cy.findByRole('region', { name: title });

/** A cell of the table that screen readers get instead of a graph. */
const graphCell = (title, row, column = 0) =>
  cy
    .get(`table[aria-label="${title}"] tbody tr`)
    .filter(`:contains("${row}")`)
    .last()
    .find('td')
    .eq(column);

const readNumber = (cell) => cell.invoke('text').then(Number);

describe('the dashboard', () => {
  it('counts a sign-up, and then its approval', () => {
    const thisWeek = () => cy.get('table[aria-label="Weekly new registrations"] td').last();
    cy.makeVet();
    cy.visitAs('admin', '/');
    graph('Vet count').find('canvas');
    readNumber(thisWeek()).as('signUps');
    readNumber(graphCell('Vet adoption analysis', 'Approved')).as('vets');

    cy.makeVet({ approved: false, registration_number: 'MSVC/4471' }).then(function (vet) {
      cy.reload();
      thisWeek().should('have.text', String(this.signUps + 1));
      graphCell('Vet adoption analysis', 'Approved').should('have.text', String(this.vets));

      cy.findByRole('region', { name: 'Pending users' }).findByText(vet.name).click();
      cy.findByRole('tab', { name: /^Pending Users/, selected: true });
      press(vet.name);
      cy.findByRole('dialog').should('contain', 'MSVC/4471');
      cy.checkAccessibility();
      press('Approve');
      cy.findByText('Do you want to approve this 1 user?');
      press('Yes');
      cy.findByText('Selected users have been approved');

      cy.go('back');
      graphCell('Vet adoption analysis', 'Approved').should('have.text', String(this.vets + 1));
      cy.findByRole('region', { name: 'Pending users' }).should('not.contain', vet.name);
    });
  });

  it('shows a new query, and counts an attendance', () => {
    const [question, title] = [unique('Which acaricide'), unique('Ticks')];
    const webinarGraph = 'Webinar adoption analysis';

    cy.makeVet().as('vet');
    cy.makeWebinar({ webinar_title: title }).as('webinar');
    cy.then(function () {
      cy.setClock(`${this.webinar.day}T10:05:00Z`);
      cy.enrolInWebinar(this.vet, this.webinar);
      cy.visitAs('admin', '/');
      graphCell(webinarGraph, title, 0).should('have.text', '1');
      graphCell(webinarGraph, title, 1).should('have.text', '0');

      readNumber(graphCell('Vet adoption analysis', 'Attended')).then((attended) => {
        cy.joinWebinar(this.vet, this.webinar);
        cy.api(this.vet, 'POST /api/vetwebinars/webinars_query/', {
          json: { module_id: this.webinar.id, query_text: question },
        });
        cy.reload();
        graphCell(webinarGraph, title, 1).should('have.text', '1');
        graphCell('Vet adoption analysis', 'Attended').should('have.text', String(attended + 1));
      });
    });
    cy.findByRole('region', { name: 'Unanswered queries' }).findByText(question).click();
    cy.location('pathname').should('equal', '/queries');
  });
});

describe('management', () => {
  it('shows every section at once on a wide screen, and in a menu on a phone', () => {
    cy.viewport(800, 800);
    cy.visitAs('admin', '/management?tab=mail');
    cy.findAllByRole('tab').should((tabs) => {
      for (const tab of tabs) expect(tab.getBoundingClientRect().right).to.be.within(1, 800);
    });
    cy.viewport(360, 800);
    field('Management section').should('have.value', 'mail').select('Audit Log');
    cy.location('search').should('equal', '?tab=audit');
  });

  it('shows a name that the vet changed while their profile was open, before approving it', () => {
    const name = unique('Renamed');
    cy.makeVet({ approved: false }).then((vet) => {
      cy.visitAs('admin', '/management?tab=pending');
      press(vet.name);
      press('Approve');
      cy.api(vet, 'POST /api/usermanagement/user_details/', {
        form: { ...profileInIndia, full_name: name },
      });
      press('Yes');
      cy.findByRole('table', { name: `What has changed for ${vet.name}` }).should('contain', name);
      cy.checkAccessibility();
      press('Yes');
      cy.findByText('Selected users have been approved');
    });
  });

  it('exports a phone number, a pin code and a formula as text, and logs the export', () => {
    const name = `vets-${dayjs().format('DD-MMM-YYYY')}.xlsx`;
    const path = `${Cypress.config('downloadsFolder')}/${name}`;

    cy.makeVet({ clinic_name: '=1+1', clinic_pincode: '000000' }).then((vet) => {
      cy.visitAs('admin', '/management');
      press('Export');
      cy.readFile(path, null);
      cy.task('spreadsheetRows', path).then((rows) => {
        expect(rows.find((row) => row.Email === vet.email)).to.include({
          'Phone number': '+919876543210',
          'Pin code': '000000',
          'Clinic name': '=1+1',
        });
      });
    });
    openTab('Audit Log');
    cy.findByRole('searchbox').type('exported{enter}');
    cy.findByRole('table', { name: 'Audit log' }).should('contain', 'Exported vets');
  });
});

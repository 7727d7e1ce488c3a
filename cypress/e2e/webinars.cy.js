import { unique } from '../support/portal';

const dayFromNow = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const day = dayFromNow(2);
const certificate = `${Cypress.config('downloadsFolder')}/certificate.pdf`;

const press = (name) => cy.findByRole('button', { name }).click();
const fill = (label, text) => cy.findByLabelText(label).type(text, { delay: 0 });
// The input lies invisibly over its drop zone.
const attach = (label, file) => cy.findByLabelText(label).selectFile(file, { force: true });
const fixture = (name) => `server/fixtures/${name}`;

it("takes a webinar from a draft to a vet's certificate and the recording", function () {
  const title = unique('Parvovirus');
  const card = () => cy.findByRole('article', { name: title });
  const choose = (action) => {
    press(`Actions for ${title}`);
    cy.findByRole('menuitem', { name: action }).click();
  };
  const listed = (tab) => `/webinar?tab=${tab}&q=${encodeURIComponent(title)}`;

  cy.makeCategory().as('category');
  cy.makeVet().then((vet) => {
    cy.log('An admin saves a draft, then publishes it');
    cy.visitAs('admin', '/createWebinar');
    fill('Title', title);
    fill('Webinar URL', 'https://meet.example/parvo');
    fill('Description', 'What has changed.');
    cy.findByLabelText('Category').select(this.category);
    cy.findByLabelText('India').check();
    fill('Date (UTC)', day);
    fill('Start time (UTC)', '18:45');
    fill('End time (UTC)', '20:15');
    cy.findByText('In the Philippines').next().should('contain', '02:45');
    fill('Speaker name', 'Dr Rao');
    cy.findByLabelText('Attendance goes by').select('report');
    attach('Webinar image', fixture('cover.jpg'));
    attach('Invitation', fixture('reading.pdf'));
    fill('Teaser description', 'Fluids');
    fill('Release date', day);
    attach('Teaser image', fixture('card.png'));
    press('Save for now');
    press('Yes');
    choose('Edit');
    press('Save & publish');
    press('Yes');
    cy.findByRole('tab', { name: 'Upcoming Webinars', selected: true });

    cy.log('A vet enrols, is reminded, and joins');
    cy.visitAs(vet, listed('upcoming'));
    press('Enroll');
    cy.findByRole('button', { name: 'Enrolled' });
    cy.mailTo(vet.email, `You are enrolled: ${title}`);
    cy.findByRole('tab', { name: 'Registered' }).click();
    cy.findByRole('button', { name: 'Join' }).should('be.disabled');
    cy.setClock(`${day}T18:35Z`);
    cy.mailTo(vet.email, `Reminder: ${title}`);
    cy.reload();
    press('Join');
    cy.findByRole('link', { name: 'Open the meeting' }).should(
      'have.attr',
      'href',
      'https://meet.example/parvo',
    );

    cy.log('The admin confirms the report and uploads the recording');
    cy.setClock(`${day}T21:00Z`);
    cy.visitAs('admin', listed('past'));
    card().should('contain', 'Report needed');
    choose('Upload webinar recording');
    attach('Recording', fixture('lesson.mp4'));
    press('Upload');
    cy.findByText('File uploaded.');
    cy.findByRole('dialog').should('not.exist');
    cy.findByRole('link', { name: title }).click();
    cy.findByRole('tab', { name: 'Attendance' }).click();
    press('Import report');
    cy.readFile(fixture('attendance/zoom-webinar.csv')).then((report) => {
      const contents = Cypress.Buffer.from(report.replace('vet1@example.org', vet.email));
      attach('Attendance report', { contents, fileName: 'report.csv' });
    });
    cy.findByRole('list', { name: 'Matched vets' }).should('contain', '90 min');
    press('Confirm attendance');
    cy.findByRole('list', { name: 'Attendees' }).should('contain', 'Attended');

    cy.log('The vet downloads the certificate and watches the recording');
    cy.visitAs(vet, listed('past'));
    // Another suite may have left its own certificate there.
    cy.writeFile(certificate, '');
    press('Download certificate');
    cy.readFile(certificate, 'latin1').should('contain', '%%EOF');
    cy.task('pdfText', certificate)
      .should('contain', title)
      .and('contain', vet.name)
      .and('contain', 'Dr Rao');
    cy.findByRole('link', { name: 'View' }).click();
    cy.get('video').should(([video]) => expect(video.duration).to.be.greaterThan(0));
  });
});

import { dayFromNow } from '../support/content';
import { unique } from '../support/portal';
import {
  attach,
  chooseAction,
  expectDialogClosed,
  downloadPdf,
  field,
  fill,
  followLink,
  openTab,
  press,
} from '../support/steps';

const day = dayFromNow(2);

it("takes a webinar from a draft to a vet's certificate and the recording", function () {
  const title = unique('Parvovirus');
  const card = () => cy.findByRole('article', { name: title });
  const getListPath = (tab) => `/webinar?tab=${tab}&q=${encodeURIComponent(title)}`;

  cy.makeCategory().as('category');
  cy.makeVet().then((vet) => {
    cy.log('An admin saves a draft, then publishes it');
    cy.visitAs('admin', '/createWebinar');
    fill({
      Title: title,
      'Webinar URL': 'https://meet.example/parvo',
      Description: 'What has changed.',
    });
    field('Category').select(this.category);
    field('India').check();
    field('Species').select('Canine');
    field('Language').select('English');
    field('Time zone').select('UTC');
    fill({ Date: day, 'Start time': '18:45', 'End time': '20:15' });
    cy.findByText('Philippines (PHT)', { selector: 'dt' }).next().should('contain', '02:45');
    fill({ 'Speaker name': 'Dr Rao' });
    field('Attendance goes by').select('report');
    attach('Webinar image', 'cover.jpg');
    attach('Invitation', 'reading.pdf');
    fill({ 'Teaser description': 'Fluids', 'Release date': day });
    attach('Teaser image', 'card.png');
    press('Save for now');
    press('Yes');
    chooseAction(title, 'Edit');
    press('Save & publish');
    press('Yes');
    cy.findByRole('tab', { name: 'Upcoming Webinars', selected: true });
    cy.findByRole('link', { name: 'Write an announcement' });

    cy.log('A vet enrols, is reminded, and joins');
    cy.visitAs(vet, getListPath('upcoming'));
    press('Enroll');
    cy.findByRole('button', { name: 'Enrolled' });
    cy.mailTo(vet.email, `You are enrolled: ${title}`);
    openTab('Registered');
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
    cy.checkAccessibility();

    cy.log('The admin confirms the report and uploads the recording');
    cy.setClock(`${day}T21:00Z`);
    cy.visitAs('admin', getListPath('past'));
    card().should('contain', 'Report needed');
    chooseAction(title, 'Upload webinar recording');
    attach('Recording', 'lesson.mp4');
    cy.checkAccessibility();
    press('Upload');
    cy.findByText('File uploaded.');
    expectDialogClosed();
    followLink(title);
    openTab('Attendance');
    press('Import report');
    cy.readFile('server/fixtures/attendance/zoom-webinar.csv').then((report) => {
      const ownReport = report
        .replace('vet1@example.org', vet.email)
        .replaceAll('Mar 14, 2026', day);
      const contents = Cypress.Buffer.from(ownReport);
      attach('Attendance report', { contents, fileName: 'report.csv' });
    });
    cy.findByText('This report is of another time');
    field("The report's time zone").select('UTC');
    cy.findByRole('list', { name: 'Matched vets' }).should('contain', '75 min');
    cy.checkAccessibility();
    press('Confirm attendance');
    cy.findByRole('list', { name: 'Attendees' }).should('contain', 'Attended');
    cy.checkAccessibility();

    cy.log('The vet downloads the certificate and watches the recording');
    cy.visitAs(vet, getListPath('past'));
    downloadPdf('certificate.pdf', () => press('Download certificate'))
      .should('contain', title)
      .and('contain', vet.name)
      .and('contain', 'Dr Rao');
    followLink('View');
    cy.get('video').should(([video]) => expect(video.duration).to.be.greaterThan(0));
    cy.checkAccessibility();
  });
});

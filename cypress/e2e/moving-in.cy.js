import { password, uniqueEmail } from '../support/accounts';
import { unique } from '../support/portal';
import {
  attach,
  field,
  fill,
  followLink,
  inDialog,
  openTab,
  press,
  topBar,
} from '../support/steps';

describe('an association moves in', () => {
  it("from a workbook to an invited member's first course", () => {
    const member = { name: unique('Meera Nair'), email: uniqueEmail() };
    const rows = [
      ['Members of the association'],
      ['Name', 'Email ID', 'Mobile No.', 'Reg. No.', 'City'],
      [member.name, member.email, '+91 98765 43210', 'KVC/77', 'Mysuru'],
      ['No Address', '', '+91 98765 43211', '', ''],
    ];
    // Inviting mails every imported member of the country who has had no invitation.
    cy.requires('own portal');
    cy.makeCourse().as('course');
    cy.visitAs('admin', '/management?tab=import');
    press('Import members');
    cy.task('buildWorkbook', rows).then((base64) => {
      attach('File to import', {
        contents: Cypress.Buffer.from(base64, 'base64'),
        fileName: 'members.xlsx',
      });
    });
    inDialog(() => {
      cy.contains('Line 4');
      cy.checkAccessibility();
      press('Import 1 member');
      press('Done');
    });
    cy.findByRole('region', { name: 'Members in India' })
      .findByRole('button', { name: /^Invite \d+ member/ })
      .click();
    inDialog(() => press('Yes'));

    cy.viewport(360, 740);
    cy.mailTo(member.email, '/welcome').then(({ text }) =>
      cy.visitAs(null, /\/welcome\S+/.exec(text)[0]),
    );
    fill({ Password: password, 'Confirm password': password });
    cy.checkAccessibility();
    press('Continue');
    field('Occupation').select('Private Practitioner');
    cy.findByLabelText('City').should('not.exist');
    fill({ 'Clinic name': 'Nair Clinic', Address: '1 Palace Road', 'Pin code': '570001' });
    field('State').select('Karnataka');
    cy.findByRole('checkbox', { name: /Accept/ }).check();
    cy.checkAccessibility();
    press('Start learning');

    cy.findByRole('heading', { level: 1, name: `Welcome, ${member.name}` });
    followLink('Explore courses');
    cy.get('@course').then(({ title }) => followLink(title));
    press('Enroll');
    press('Continue');
    cy.findByText('Clean milk production');

    cy.viewport(1280, 800);
    cy.visitAs('admin', `/management?membership=joined&q=${encodeURIComponent(member.email)}`);
    cy.findByRole('row', { name: new RegExp(member.name.slice(0, 10)) }).should(
      'contain',
      'KVC/77',
    );
  });

  it("from a speaker's draft to an admin's publishing", () => {
    const speaker = { name: unique('Dr Speaker'), email: uniqueEmail() };
    cy.makeCourse({ chapters: {}, publish: false }).as('course');
    cy.visitAs('admin', '/management?tab=admin');
    press('Invite Admin');
    inDialog(() => {
      fill({ Name: speaker.name, Email: speaker.email });
      field('Role').select('Speaker');
      press('Send invitation');
    });
    cy.mailTo(speaker.email, '/adminSetup').then(({ text }) => {
      const json = { token: /token=([\w-]+)/.exec(text)[1], email: speaker.email, password };
      cy.api(null, 'POST /api/login/redeem_admin_link/', { json }).then(
        ({ id_token }) => (speaker.token = id_token),
      );
    });

    cy.get('@course').then(({ id, title }) => {
      cy.visitAs('admin', `/newCourse?id=${id}`);
      field('Speaker to assign')
        .contains('option', speaker.name)
        .then(([{ value }]) => field('Speaker to assign').select(value));
      press('Assign');
      cy.findByText(`${speaker.name} is now assigned`);

      cy.visitAs(speaker, '/');
      cy.findAllByRole('article').should('have.length', 1).and('contain', title);
      topBar().should('not.contain', 'Management');
      cy.checkAccessibility();
      cy.visitAs(speaker, `/newCourse?id=${id}`);
      openTab('Curriculum');
      press('Add chapter');
      inDialog(() => fill({ 'Chapter name': 'Signs{enter}' }));
      press('Add lesson');
      inDialog(() => {
        fill({ 'Lesson name': 'Notes' });
        field('Lesson type').select('Reading Material');
        attach('Lesson file', 'reading.pdf');
        press('Save');
      });
      cy.findByRole('button', { name: 'Publish course' }).should('not.exist');

      cy.visitAs('admin', `/newCourse?id=${id}`);
      openTab('Curriculum');
      press('Publish course');
      inDialog(() => press('Yes'));
      followLink('Write an announcement');
      field('Subject').should('contain.value', title);
      cy.checkAccessibility();

      cy.visitAs(speaker, `/newCourse?id=${id}`);
      cy.contains('You can view this course, but not change it.');
    });
  });
});

import { unique } from '../support/portal';
import { fill, followLink, press } from '../support/steps';

describe('Queries', () => {
  it("go from an article, through an admin's public reply, to a second vet", () => {
    const question = `${unique('How long does it keep')}?`;
    const thread = () => cy.findByRole('article', { name: question });
    const searchPath = `/queries?q=${encodeURIComponent(question)}`;

    cy.makeArticle().as('article');
    cy.makeVet({ occupation: 'Faculty Member' }).then((asker) => {
      cy.makeVet().then(function (colleague) {
        const { title } = this.article;
        cy.visitAs(asker, `/learningContent?q=${encodeURIComponent(title)}`);
        followLink(title);
        cy.findByRole('region', { name: title }).find('canvas').should('exist');
        press('Add New Query');
        fill({ Query: question });
        cy.checkAccessibility();
        press('Submit');
        cy.findByText('Query Added');

        cy.visitAs(colleague, searchPath);
        cy.findByText(/^Nothing matches/);

        cy.visitAs('admin', searchPath);
        thread().should('contain', asker.name).and('contain', 'Learning Content Query');
        thread().findByRole('button', { name: 'Reply' }).click();
        fill({ 'Your reply': 'About a day.' });
        cy.checkAccessibility();
        press('Submit reply & make it public');
        cy.findByText(/^Nothing matches/);
        cy.mailTo(asker.email, 'has been answered').its('text').should('contain', 'About a day.');

        cy.visitAs(colleague, searchPath);
        cy.findByRole('tab', { name: 'All queries', selected: true });
        thread()
          .should('contain', 'About a day.')
          .and('contain', 'Faculty Member')
          .and('not.contain', asker.name);
        thread().findByRole('link', { name: title }).click();
        cy.findByRole('heading', { level: 1, name: title });
      });
    });
  });
});

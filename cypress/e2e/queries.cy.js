import { unique } from '../support/portal';

describe('Queries', () => {
  it("go from an article, through an admin's public reply, to a second vet", () => {
    const title = unique('Colostrum');
    const question = `${unique('How long does it keep')}?`;
    const thread = () => cy.findByRole('article', { name: question });
    const searched = `/queries?q=${encodeURIComponent(question)}`;

    cy.makeCategory().then((file_category) => {
      cy.api('admin', 'POST /api/learningcontent/create_content/', {
        form: {
          file_title: title,
          author: 'Asha Menon',
          file_type: 'Article',
          file_description: 'Feeding calves',
          file_category,
          file_species: 'Bovine',
          file_country: 'India',
        },
        files: { file_url: 'reading.pdf' },
      });
    });

    cy.makeVet({ occupation: 'Faculty Member' }).then((asker) => {
      cy.makeVet().then((colleague) => {
        cy.visitAs(asker, `/learningContent?q=${encodeURIComponent(title)}`);
        cy.findByRole('link', { name: title }).click();
        cy.findByRole('region', { name: title }).find('canvas').should('exist');
        cy.findByRole('button', { name: 'Add New Query' }).click();
        cy.findByLabelText('Query').type(question);
        cy.findByRole('button', { name: 'Submit' }).click();
        cy.findByText('Query Added');

        cy.visitAs(colleague, searched);
        cy.findByText('No queries found!');

        cy.visitAs('admin', searched);
        thread().should('contain', asker.name).and('contain', 'Learning Content Query');
        thread().findByRole('button', { name: 'Reply' }).click();
        cy.findByLabelText('Your reply').type('About a day.');
        cy.findByRole('button', { name: 'Submit reply & make it public' }).click();
        cy.findByText('No queries found!');
        cy.mailTo(asker.email, 'has been answered').its('text').should('contain', 'About a day.');

        cy.visitAs(colleague, searched);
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

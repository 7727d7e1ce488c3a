import { unique } from './portal';

export const password = 'Herd@health9';

export const uniqueEmail = () => `${unique('vet').replace(' ', '.')}@example.org`;

export const profileInIndia = {
  occupation: 'Private Practitioner',
  countryCode: '+91',
  phone_number: '9876543210',
  clinic_name: 'Test Clinic',
  clinic_address: '1 Test Road',
  clinic_city: 'Pune',
  clinic_state: 'Maharashtra',
  clinic_pincode: '411001',
};

Cypress.Commands.add('approve', (id) =>
  cy.api('admin', 'POST /api/usermanagement/admin/registrationstatus/', {
    json: { user_id: [id], status: 'Approve' },
  }),
);

/**
 * Signs a vet up through the API, and yields `{ id, email, password, name, token }`.
 * With `complete: false` they stop before the profile.
 */
Cypress.Commands.add('makeVet', ({ complete = true, approved = complete, ...profile } = {}) => {
  const vet = { email: uniqueEmail(), password, name: profile.full_name ?? unique('Vet') };
  const { email } = vet;

  cy.requires('mailbox');
  cy.api(null, 'POST /api/login/verify_email/', { form: { email, password } })
    .then(({ authId }) =>
      cy
        .codeSentTo(email)
        .then((otp) =>
          cy.api(null, 'POST /api/login/verify_email_otp/', { form: { otp, authId, email } }),
        ),
    )
    .then(({ id_token }) => {
      vet.token = id_token;
      const form = { ...profileInIndia, full_name: vet.name, ...profile };
      if (complete) cy.api(vet, 'POST /api/usermanagement/user_details/', { form });
      cy.api(vet, 'GET /api/login/login_refresh/');
    })
    .then(({ id }) => {
      vet.id = id;
      if (!complete) cy.task('noteUnlistedAccount', id);
      if (approved) cy.approve(id);
    });
  return cy.wrap(vet, { log: false });
});

/** Opens a page logged in as `who`: 'admin', a person from `makeVet`, or null for a visitor. */
Cypress.Commands.add('visitAs', (who, path) => {
  (who === 'admin' ? cy.task('admin') : cy.wrap(who, { log: false })).then((person) => {
    cy.visit(path, {
      onBeforeLoad({ localStorage }) {
        localStorage.setItem(
          'vetportal.login',
          JSON.stringify({ state: { token: person?.token }, version: 0 }),
        );
      },
    });
  });
});

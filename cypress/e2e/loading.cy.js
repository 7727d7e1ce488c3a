import { followTopBarLink } from '../support/steps';

const alerts = () => cy.findByRole('region', { name: 'Alerts' });
const getRequests = (tab, urlPart) =>
  tab.performance.getEntriesByType('resource').filter(({ name }) => name.includes(urlPart));

let vet;
before(() => {
  cy.makeVet().then((made) => (vet = made));
  cy.makeCourse();
});

describe('opening a page', () => {
  it("shows its frame and heading, and requests its data, without the shell's script", () => {
    cy.clearBrowserCache();
    cy.intercept('/assets/shell/main.*.js', { statusCode: 503 });
    cy.intercept('/api/vetcourses/explore_course_details/*').as('courses');
    cy.setCookie('vp_hint', 'vet.0');
    cy.visitAs(vet, '/courses');
    cy.get('header').should('be.visible').and('contain', 'Vet Portal');
    cy.get('h1').should('be.visible').and('have.text', 'Courses');
    cy.title().should('equal', 'Courses · Vet Portal');
    cy.wait('@courses').its('response.statusCode').should('equal', 200);
  });

  // The shell prefetches with fetch. A call whose input differs is sent again by XMLHttpRequest.
  it('uses every response that the shell prefetches from its manifest', () => {
    const ids = {};
    cy.api(vet, 'GET /api/releases/registry/').then(({ entries }) => {
      const routes = entries.flatMap(({ live }) => live?.routes ?? []).filter(({ reads }) => reads);
      expect(routes).to.have.length.above(10);
      const { url, body } = routes.find(
        ({ path, audience }) => path === '/courses' && audience.includes('vet'),
      ).reads[0];
      cy.api(vet, `POST ${url}`, { json: body }).then(
        ({ results }) => (ids.course = results[0].course_id),
      );

      for (const { path, audience, reads } of routes) {
        const who = audience.find((each) => ['visitor', 'vet', 'admin'].includes(each));
        cy.setCookie('vp_hint', `${who}.0`).then(() =>
          cy.visitAs({ visitor: null, vet, admin: 'admin' }[who], path.replace(':id', ids.course)),
        );
        cy.get('[data-module] h1');
        cy.findAllByRole('status', { name: 'Loading' }).should('not.exist');
        cy.window().should((tab) => {
          for (const { url } of reads) {
            const made = getRequests(tab, url).map(({ initiatorType }) => initiatorType);
            expect(made, `${url} at ${path} for ${who}`).to.deep.equal(['fetch']);
          }
        });
      }
    });
  });

  it('fetches the likely next module when idle', () => {
    cy.visitAs(null, '/verify');
    cy.window().should((tab) =>
      expect(getRequests(tab, '/assets/mfe-auth/')).to.have.length.above(5),
    );
  });
});

describe('when the connection drops', () => {
  let connected;
  const setConnected = (value) => cy.then(() => void (connected = value));
  function reconnect() {
    setConnected(true);
    cy.window().then((tab) => tab.dispatchEvent(new Event('online')));
    alerts().should('contain', 'You are back online').and('not.contain', 'No connection');
  }

  beforeEach(() => {
    connected = true;
    cy.clearBrowserCache();
    cy.on('window:before:load', ({ navigator }) =>
      Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
    );
    cy.intercept(/\/(api|assets|healthz)/, (request) => connected || request.destroy());
  });

  it('a form keeps its input, and can be sent afterwards', () => {
    cy.visitAs(null, '/login');
    cy.findByLabelText('Email').type(vet.email);
    cy.findByLabelText('Password').type(vet.password);
    setConnected(false);
    cy.findByRole('button', { name: 'Login' }).click();
    alerts().should('contain', 'No connection');
    reconnect();
    cy.findByRole('button', { name: 'Login' }).click();
    cy.findByRole('heading', { name: `Welcome, ${vet.name}` }).should('have.focus');
  });

  it('a list and a module that failed to load are retried automatically', () => {
    // A new vet, whose device has kept no list.
    cy.makeVet().then((newVet) => cy.visitAs(newVet, '/courses?tab=mine'));
    cy.findByText('No courses enrolled!');
    setConnected(false);
    cy.findByRole('tab', { name: 'Explore courses' }).click();
    cy.findByRole('button', { name: 'Retry' });
    alerts().should('contain', 'No connection');
    // No `online` event, as when a stalled connection starts to work again.
    setConnected(true);
    cy.findAllByRole('article').should('have.length.above', 0);

    setConnected(false);
    followTopBarLink('Webinars');
    alerts().should('contain', 'No connection');
    reconnect();
    cy.findByRole('tab', { name: 'Registered' });
  });

  it('a lazy chunk that fails to load does not unmount the page', () => {
    cy.visitAs('admin', '/management');
    cy.findByRole('table');
    cy.findByRole('heading', { name: 'Management' }).then(([heading]) => {
      setConnected(false);
      cy.findByRole('tab', { name: 'Settings' }).click();
      alerts().should('contain', 'No connection');
      reconnect();
      cy.findAllByRole('textbox').should(() => expect(heading.isConnected).to.equal(true));
    });
  });
});

describe('someone with a keyboard or a screen reader', () => {
  it('can skip the top bar, and starts each new page at its heading, under its own title', () => {
    cy.visitAs(vet, '/');
    cy.findByRole('heading', { name: /^Welcome/ }).should('not.have.focus');
    cy.title().should('equal', 'Home · Vet Portal');
    cy.findByRole('link', { name: 'Skip to content' }).focus().click();
    cy.findByRole('main').should('have.focus');
    cy.location('hash').should('be.empty');

    for (const name of ['Webinars', 'Learning Content', 'Courses']) {
      followTopBarLink(name);
      cy.findByRole('heading', { level: 1, name }).should('have.focus');
      cy.title().should('equal', `${name} · Vet Portal`);
    }
    cy.findAllByRole('article')
      .first()
      .findAllByRole('link')
      .first()
      .then(([link]) => {
        cy.wrap(link).click();
        cy.findByRole('heading', { level: 1, name: link.textContent }).should('have.focus');
        cy.title().should('equal', `${link.textContent} · Course · Vet Portal`);
      });

    cy.visitAs(vet, '/management');
    cy.title().should('equal', 'No data · Vet Portal');
    cy.visit('/rescue');
    cy.title().should('equal', 'Roll back a release · Vet Portal');
  });

  it('hears an alert, because its live region is rendered in advance', () => {
    cy.visitAs(vet, '/courses');
    alerts().should('have.attr', 'aria-live', 'polite').and('be.empty');
    cy.findAllByRole('button', { name: /bookmark/i })
      .first()
      .click();
    alerts().should('contain', 'ookmark');
  });
});

describe('a home screen', () => {
  for (const [host, country] of [
    ['127.0.0.1', 'india'],
    ['learn.ph.test', 'philippines'],
  ]) {
    it(`gets the manifest and icons of ${host}`, () => {
      cy.request({ url: '/', headers: { host } }).then(({ body }) => {
        const page = new DOMParser().parseFromString(body, 'text/html');
        const linked = (rel) => page.querySelector(`link[rel="${rel}"]`).getAttribute('href');
        cy.request(linked('manifest')).then((response) => {
          const { icons, start_url } = Cypress._.isString(response.body)
            ? JSON.parse(response.body)
            : response.body;
          expect(start_url).to.equal('/');
          expect(icons.map(({ purpose }) => purpose)).to.include.members(['any', 'maskable']);
          for (const src of [linked('apple-touch-icon'), ...icons.map((icon) => icon.src)]) {
            expect(src).to.contain(country);
            cy.request(src).its('headers.content-type').should('equal', 'image/png');
          }
        });
      });
    });
  }
});

import { screen } from '@testing-library/react';
import { vetHome, visitorHome } from '@vetportal/contract/home';
import { renderInHost } from '@vetportal/module-kit/testing';
import { createSampleWebinar } from '../sample-webinar';
import VetHomeWebinars from './VetHomeWebinars';
import VisitorHomeWebinars from './VisitorHomeWebinars';

test('with no webinar scheduled, the home page says that they are coming', async () => {
  renderInHost(<VetHomeWebinars layout="column" />, {
    answers: [[vetHome, { webinar_details: [] }]],
  });
  expect(await screen.findByText('Coming soon!')).toBeVisible();
});

test("a visitor's webinar leads to its page by way of the login", async () => {
  renderInHost(<VisitorHomeWebinars layout="row" />, {
    answers: [[visitorHome, { webinar_details: [createSampleWebinar('10:00')] }]],
  });
  expect(await screen.findByText('Canine parvovirus')).toHaveAttribute(
    'href',
    '/login?next=%2FwebinarVetDetail%3Fid%3D7',
  );
});

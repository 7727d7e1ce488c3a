import { screen } from '@testing-library/react';
import { renderInHost } from '@vetportal/module-kit/testing';
import { notes } from './data';
import HomeCard from './HomeCard';

test("it counts the vet's notes", async () => {
  renderInHost(<HomeCard />, { data: [[notes, [{ text: 'One' }, { text: 'Two' }]]] });
  expect(await screen.findByText('You have 2 notes.')).toBeInTheDocument();
});

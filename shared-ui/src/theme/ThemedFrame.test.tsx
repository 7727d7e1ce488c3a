import { screen } from '@testing-library/react';
import { renderInHost } from '@vetportal/module-kit/testing';
import { Button } from 'antd';
import { useState } from 'react';
import ThemedFrame from './ThemedFrame';
import { tokens } from './tokens';

function Saving() {
  const [loading, setLoading] = useState(true);
  return (
    <ThemedFrame>
      <Button loading={loading}>Save</Button>
      <button onClick={() => setLoading(false)}>Answer</button>
    </ThemedFrame>
  );
}

test("a button's name says that it is loading, and stops as soon as it is not", async () => {
  const { user } = renderInHost(<Saving />, { host: { theme: tokens } });
  const save = screen.getByText('Save').closest('button');
  expect(save).toHaveAccessibleName(/^loading ?Save$/);

  await user.click(screen.getByText('Answer'));
  expect(save).toHaveAccessibleName('Save');
});

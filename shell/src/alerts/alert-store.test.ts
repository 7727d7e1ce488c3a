import { showAlert, useAlerts } from './alert-store';

test('an alert hides after its own seconds, or else after 3', () => {
  jest.useFakeTimers();
  for (const seconds of [2, undefined, 5]) {
    showAlert({ severity: 'success', message: String(seconds), seconds });
  }
  const advanceAndCountAlerts = (ms) => {
    jest.advanceTimersByTime(ms);
    return useAlerts.getState().alerts.length;
  };
  expect([1999, 1, 1000, 2000].map(advanceAndCountAlerts)).toEqual([3, 2, 1, 0]);
  jest.useRealTimers();
});

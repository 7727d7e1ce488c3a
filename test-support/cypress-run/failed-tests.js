/** Lists a run's failed tests together, since each spec's own report is far up a long log. */
export function printFailedTests({ runs = [] }) {
  const lines = runs.flatMap(({ spec, tests }) =>
    (tests ?? [])
      .filter(({ state }) => state === 'failed')
      .map(({ title, displayError }) => {
        const reason = displayError?.split('\n')[0].slice(0, 300);
        return `  ${spec.name}: ${title.join(' ')}\n    ${reason}`;
      }),
  );
  if (lines.length > 0) console.log(`\nFailed:\n${lines.join('\n')}\n`);
}

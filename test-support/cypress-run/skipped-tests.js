/** Collects the tests that a portal could not run, to list them by name when the run ends. */
export function createSkipReport() {
  const lines = [];
  let reasons = [];
  return {
    /** `title` is the test's title path. A skip in a `before` hook also skips the tests after it. */
    noteReason(title, reason) {
      reasons.push({ title: title.join(' '), reason });
    },
    noteSpec(spec, { tests = [] }) {
      let reason = 'it is marked as skipped';
      for (const test of tests.filter(({ state }) => state === 'pending')) {
        const title = test.title.join(' ');
        reason = reasons.find((each) => each.title === title)?.reason ?? reason;
        lines.push(`  ${spec.name}: ${title}\n    because ${reason}`);
      }
      reasons = [];
    },
    print() {
      if (lines.length > 0) console.log(`\nSkipped:\n${lines.join('\n')}\n`);
    },
  };
}

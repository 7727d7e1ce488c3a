// Runs the suites that test-support/cypress-run/spec-files.js lists, each as a `describe` block.
for (const name of globalThis.groupedSuites) {
  describe(name, () => void require(`./e2e/${name}`));
}

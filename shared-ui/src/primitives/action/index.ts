/**
 * Options for an action that a dialog or a form makes. That shows a failure itself, and an alert
 * confirms a success.
 */
export const confirmedWith = <const Success>(success: Success) => ({
  success,
  seconds: 5,
  inlineFailure: true,
});

/** The same, for a call whose answer says what was done. */
export const confirmedByAnswer = /* @__PURE__ */ confirmedWith(
  ({ message }: { message: string }) => message,
);

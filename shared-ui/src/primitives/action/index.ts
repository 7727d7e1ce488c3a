/**
 * `useAction` options for a dialog or a form: success shows an alert, and a failure is left for the
 * dialog or form to show inline.
 */
export const confirmedWith = <const Success>(success: Success) => ({
  success,
  seconds: 5,
  inlineFailure: true,
});

/** Like `withSuccessAlert`, with the response's `message` as the alert's text. */
export const confirmedByAnswer = /* @__PURE__ */ confirmedWith(
  ({ message }: { message: string }) => message,
);

/**
 * `useAction` options for a dialog or a form: success shows an alert, and a failure is left for the
 * dialog or form to show inline.
 */
export const withSuccessAlert = <const Success>(success: Success) => ({
  success,
  seconds: 5,
  inlineFailure: true,
});

/** Like `withSuccessAlert`, with the response's `message` as the alert's text. */
export const withServerMessage = /* @__PURE__ */ withSuccessAlert(
  ({ message }: { message: string }) => message,
);

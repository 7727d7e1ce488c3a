import { addChoice, listChoices, removeChoice } from '@vetportal/contract/choices';
import * as calls from '@vetportal/contract/organisation';
import { useAction, useAnswer } from '@vetportal/module-kit';

const inForm = { seconds: 5, inlineFailure: true };

export const useOrganisation = () => useAnswer(calls.readOrganisation);
export const useTerms = () => useAnswer(calls.readTerms);
export const useChoices = () => useAnswer(listChoices);

export const useEditOrganisation = () =>
  useAction(calls.editOrganisation, { ...inForm, success: 'Settings saved' });

export const usePublishTerms = () =>
  useAction(calls.publishTerms, {
    ...inForm,
    success: ({ version }) => `Version ${version} of the privacy terms is published`,
  });

export const useAddChoice = () =>
  useAction(addChoice, { ...inForm, success: (_, { body }) => `${body.value} added` });

export const useRemoveChoice = () =>
  useAction(removeChoice, { ...inForm, success: (_, { body }) => `${body.value} removed` });

import { addChoice, listChoices, removeChoice } from '@vetportal/contract/choices';
import * as calls from '@vetportal/contract/organisation';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { withSuccessAlert } from '@vetportal/shared-ui/action';

export const useOrganisation = () => useAnswer(calls.readOrganisation);
export const useTerms = () => useAnswer(calls.readTerms);
export const useChoices = () => useAnswer(listChoices);

export const useEditOrganisation = () =>
  useAction(calls.editOrganisation, withSuccessAlert('Settings saved'));

export const usePublishTerms = () =>
  useAction(
    calls.publishTerms,
    withSuccessAlert(
      ({ version }: { version: number }) => `Version ${version} of the privacy terms is published`,
    ),
  );

const withChoiceAlert = (verb: string) =>
  withSuccessAlert((_: unknown, { body }: { body: { value: string } }) => `${body.value} ${verb}`);

export const useAddChoice = () => useAction(addChoice, withChoiceAlert('added'));

export const useRemoveChoice = () => useAction(removeChoice, withChoiceAlert('removed'));

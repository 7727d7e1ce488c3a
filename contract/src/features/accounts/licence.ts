import { object } from 'yup';
import { defineCall } from '../../http/call';
import { messageResponse } from '../../http/fields';
import { revision } from '../../http/revisions';
import { optionalProfileFields } from './profile';

export const saveLicence = defineCall({
  method: 'POST',
  path: '/api/usermanagement/licence/',
  kind: 'mutation',
  audience: 'vet',
  summary:
    "Save the day on which the caller's licence expires, and a first registration number. What is left out stays",
  body: object({
    licence_expires_on: optionalProfileFields.licence_expires_on,
    /** Only for a vet who has none. An admin must confirm a change, which `saveProfile` requests. */
    registration_number: optionalProfileFields.registration_number.optional().default(undefined),
    revision: revision(),
  }),
  response: messageResponse,
});

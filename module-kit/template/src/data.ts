import { defineCollection, defineSettings } from '@vetportal/module-kit/data';

/** Master admins edit these under Management > Module Settings. */
export const settings = defineSettings({
  schema: {
    type: 'object',
    properties: {
      greeting: { type: 'string', title: 'Greeting', maxLength: 40, default: 'Hello' },
    },
  },
});

/** The portal stores each person's notes, and shows them to no one else. */
export const notes = defineCollection({
  name: 'notes',
  title: 'Notes',
  kind: 'private',
  read: { audience: ['vet', 'admin'] },
  write: { audience: ['vet', 'admin'] },
  schema: {
    type: 'object',
    properties: { text: { type: 'string', title: 'Note', maxLength: 200 } },
    required: ['text'],
    // This release can ignore a field that a later one adds, so that one can be rolled back.
    additionalProperties: true,
  },
});

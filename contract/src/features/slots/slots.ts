// The slots of the built-in modules. Their names and parameters are a promise to module teams.
import type { Country } from '../../host/countries';
import { defineSlot } from '../../host/slot';

export { defineSlot, type SlotDefinition, type SlotParams } from '../../host/slot';

/** Cards on the home page of vets and of visitors. */
export const homeCards = defineSlot({ name: 'home.cards', version: 1 });

/** The home page's upcoming webinars. Only the first extension is shown. */
export const homeWebinars = defineSlot<{
  /** A column in a vet's sidebar, or a row across the visitor's page. */
  layout: 'column' | 'row';
}>({ name: 'home.webinars', version: 1, required: true });

/** Cards at the end of a course's overview. */
export const courseCards = defineSlot<{
  course: { id: number; title: string };
  enrolled: boolean;
}>({ name: 'course.cards', version: 1 });

/** Cards among the dashboard's figures. */
export const dashboardCards = defineSlot<{
  /** The region that the admin has chosen. */
  country: Country;
}>({ name: 'dashboard.cards', version: 1 });

/** Tabs of Management, after its own. */
export const managementSections = defineSlot({
  name: 'management.sections',
  version: 1,
  labelled: true,
});

/** The dialog in which a vet asks about something. Only the first extension is shown. */
export const askQuery = defineSlot<{
  about: { kind: 'course' | 'article' | 'webinar'; id: number; title: string };
  /** The dialog's heading. */
  title: string;
  onClose: () => void;
}>({ name: 'queries.ask', version: 1, required: true });

import { beforeAll, beforeEach } from '@jest/globals';
import { createCategory } from '@vetportal/contract/categories';
import { registerForWebinar } from '@vetportal/contract/webinars';
import { createWebinar } from '@vetportal/contract/webinars-admin';
import type { WebinarForm } from '@vetportal/contract/webinars-form';
import { fixture } from '../files/fixtures';
import type { Person, TestPortal } from '../portal/test-portal';

/** Ninety minutes from 13:30 UTC on 14 March 2031. */
export const sampleWebinar = {
  webinar_title: 'Canine parvovirus, an update',
  webinar_link: 'https://meet.example/parvo?pwd=secret',
  webinar_description: 'What has changed.',
  webinar_category: 'Medicine',
  webinar_language: 'English',
  webinar_species: 'Canine',
  webinar_country: ['India', 'Philippines'],
  webinar_date: '14-03-2031',
  webinar_start_time: '13:30',
  webinar_end_time: '15:00',
  speaker: [{ speaker_name: 'Dr Peñaflor' }, { speaker_name: 'Dr Rao' }],
  teaser: [{ teaser_id: 't1', teaser_description: 'Fluids', teaser_release_date: '10-03-2031' }],
};

interface TestWebinars {
  admin: Person;
  /** Sets the clock to a UTC time on a day of March 2031, the webinar's unless another is given. */
  setClock: (time: string, day?: number) => void;
  /** Publishes `sampleWebinar` with some changes, and returns its id. */
  schedule: (changes?: object, files?: object) => Promise<number>;
  enrol: (vet: Person, id: number, type?: 'register' | 'unregister') => Promise<unknown>;
}

/** Sets up an admin and a category for webinar tests. Each test begins on 1 March 2031. */
export function setUpWebinars(portal: TestPortal): TestWebinars {
  let admin: Person;
  const setClock: TestWebinars['setClock'] = (time, day = 14) => {
    portal.platform.clock.set(new Date(`2031-03-${String(day).padStart(2, '0')}T${time}Z`));
  };
  beforeAll(async () => {
    admin = await portal.admin();
    await admin.call(createCategory, { body: { category_name: sampleWebinar.webinar_category } });
  });
  beforeEach(() => {
    setClock('09:00', 1);
  });

  return {
    get admin() {
      return admin;
    },
    setClock,
    async schedule(changes, files) {
      const data = { ...sampleWebinar, is_published: 'PUBLISHED', ...changes } as WebinarForm;
      const { webinar_id } = await admin.call(createWebinar, {
        body: { data },
        files: {
          webinar_image_path: fixture('cover.jpg'),
          webinar_invitation_path: fixture('reading.pdf'),
          t1: fixture('card.png'),
          ...files,
        },
      });
      return webinar_id;
    },
    enrol: (vet, webinar_id, type = 'register') =>
      vet.call(registerForWebinar, { body: { webinar_id, type } }),
  };
}

import { saveProfile } from '@vetportal/contract/accounts';
import { createCourse, editCourse } from '@vetportal/contract/authoring';
import { editBranding } from '@vetportal/contract/branding';
import { getOperationName } from '@vetportal/contract/call';
import { reissueCertificate, reissueWebinarCertificates } from '@vetportal/contract/certificates';
import { saveOutsideActivity } from '@vetportal/contract/cpd';
import { editOrganisation } from '@vetportal/contract/organisation';
import { correctWebinar, createWebinar } from '@vetportal/contract/webinars-admin';
import { validate } from '../http/validation';
import { describeUnprintable, findUnprintable, toPrintable } from './printable';

test('the message names each character once, with its number', () => {
  expect(describeUnprintable('Name', '陈 Chen 陈')).toBe(
    'Name has a character that cannot be printed: 陈 (U+9648)',
  );
  expect(describeUnprintable('Title', '🐄一二三四五六')).toBe(
    'Title has characters that cannot be printed: 🐄 (U+1F404), 一 (U+4E00), 二 (U+4E8C), 三 (U+4E09), 四 (U+56DB) and 2 more',
  );
  expect(describeUnprintable('Name', 'عائشہ Khan')).toBeUndefined();
});

test('invisible characters pass, and private-use ones do not', () => {
  expect(findUnprintable('a\u200c\u200d\u00ad\u200b\u200f\ufe0f\u3000\t\n')).toEqual([]);
  expect(findUnprintable('\uf0b7')).toEqual(['\uf0b7']);
});

test('a character is spelt out where it can be, and a run of others is one mark', () => {
  expect(toPrintable('5 ㎎（oral） m²')).toBe('5 mg(oral) m²');
  expect(toPrintable('陈伟 Chen 👩\u200d🔬')).toBe('[…] Chen […]');
});

describe('every field that is printed', () => {
  const course = ['data.course_title', 'data.accreditation_number'];
  const webinar = ['webinar_title', 'speaker[0].speaker_name'];
  const webinarForm = [...webinar, 'accreditation_number'].map((path) => `data.${path}`);
  const corrections = ['title', 'speaker', 'accreditation_number'];
  const fields = [
    [saveProfile, ['full_name', 'registration_number']],
    [createCourse, course],
    [editCourse, course],
    [createWebinar, webinarForm],
    [correctWebinar, webinar],
    [editOrganisation, ['name', 'portal_name']],
    [editBranding, ['portal_name', 'signatory_name', 'signatory_title']],
    [reissueCertificate, ['user_name', ...corrections]],
    [reissueWebinarCertificates, corrections],
    [saveOutsideActivity, ['title', 'provider', 'reflection']],
  ].flatMap(([call, paths]) => paths.map((path) => [getOperationName(call), path, call]));

  /** The server's message for `path`, in a body that has only that field. */
  function getFieldMessage(call, path, text) {
    const body = path
      .match(/\w+/g)
      .reduceRight((value, key) => (key === '0' ? [value] : { [key]: value }), text);
    try {
      validate(call.body, body);
      return undefined;
    } catch (error) {
      return error.fields[path];
    }
  }

  test.each(fields)('%s rejects at %s a character that no font has', (_, path, call) => {
    expect(getFieldMessage(call, path, 'A 陈')).toMatch(/ cannot be printed: 陈 \(U\+9648\)$/);
    const accepted = path === 'registration_number' ? 'KL/12' : 'عائشہ ≥ ᱢᱩᱨᱢᱩ';
    expect(getFieldMessage(call, path, accepted)).toBeUndefined();
  });

  test('and no other: a description takes any character', () => {
    expect(getFieldMessage(createCourse, 'data.course_description', '陈 🐄')).toBeUndefined();
  });
});

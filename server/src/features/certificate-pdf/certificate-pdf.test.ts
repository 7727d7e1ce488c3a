import { createHash } from 'node:crypto';
import { readPdf } from '@vetportal/test-support/files/read-pdf';
import jsQR from 'jsqr';
import { printCertificate } from './certificate-pdf';

const sample = {
  serial: 'VP-100012',
  verifyUrl: 'https://learn.example.org/verify?code=9f2c4e7a1b3d5f60718293a4b5c6d7e8',
  kind: 'webinar',
  holder: 'Śrīnivāsan Peñaflor',
  title: 'Ticks & tick-borne disease',
  registrationNumber: '',
  speaker: 'Dr Anita Rao',
  provider: 'Field Vets Society',
  providerAccreditationNumber: '',
  credit: 1.5,
  withheldCredit: null,
  accreditationNumber: 'ACC/27-014',
  earnedOn: '2027-01-01',
};

async function printPage(details) {
  const pdf = await printCertificate({ ...sample, ...details });
  const pages = await readPdf(pdf);
  expect(pages).toHaveLength(1);
  return pages[0];
}

const getPixels = (canvas) =>
  canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;

const removeSpaces = (text) => text.replaceAll(' ', '');

describe.each(['India', 'Philippines'])('the template for %s', (country) => {
  test('is Letter landscape, and contains every field as selectable text', async () => {
    const { width, height, text } = await printPage({ country });
    expect([width, height]).toEqual([792, 612]);
    for (const words of [
      'Certificate of Attendance',
      'Śrīnivāsan Peñaflor',
      'Ticks & tick-borne disease',
      'Dr Anita Rao',
      'Field Vets Society',
      '1 January 2027',
      'Live webinar',
      'CPD credit 1.5',
      'ACC/27-014',
      'VP-100012',
    ]) {
      expect(text).toContain(words);
    }
  });

  test('replaces characters that no font has with a mark, and names the affected fields', async () => {
    const { text } = await printPage({ country, holder: '陈伟 Chen', title: 'Ticks 🐄' });
    expect(text).toContain('[…] Chen');
    expect(text).toContain(
      '[…] in the name and title stands for characters that cannot be printed',
    );
    expect((await printPage({ country, holder: 'عائشہ' })).text).not.toContain('[…]');
  });

  test('has a QR code that links to the verification page', async () => {
    const canvas = await (await printPage({ country })).render(2);
    expect(jsQR(getPixels(canvas), canvas.width, canvas.height)?.data).toBe(sample.verifyUrl);
  });

  test.each([
    ['of words', 'Maria Concepción Villanueva '.repeat(4), 'Managing mastitis in herds '.repeat(4)],
    ['without a space', 'W'.repeat(100), 'M'.repeat(100)],
  ])('fits a 100-character name and title %s', async (_, longName, longTitle) => {
    const [holder, title] = [longName.slice(0, 100), longTitle.slice(0, 100)];
    const numbers = {
      registrationNumber: '7'.repeat(30),
      providerAccreditationNumber: 'Q'.repeat(60),
    };
    const { pieces, text } = await printPage({ country, holder, title, ...numbers });
    for (const number of Object.values(numbers)) expect(removeSpaces(text)).toContain(number);
    expect(removeSpaces(text)).toContain(removeSpaces(holder));
    expect(removeSpaces(text)).toContain(removeSpaces(title));
    for (const piece of pieces) {
      expect(piece.x).toBeGreaterThan(30);
      expect(piece.x + piece.width).toBeLessThan(750);
      if ((holder + title).includes(piece.text)) expect(piece.size).toBeGreaterThan(11);
      const overlapping = pieces.filter(
        ({ x, y, width, size }) =>
          x < piece.x + piece.width &&
          piece.x < x + width &&
          y < piece.y + piece.size &&
          piece.y < y + size,
      );
      expect(overlapping).toEqual([piece]);
    }
  });
});

test.each([
  ['India', '13d0c40930289589'],
  ['Philippines', 'e254c711e9d00894'],
])(
  'a certificate for %s with neither number keeps the bytes that its holder has',
  async (country, hash) => {
    const pdf = await printCertificate({ ...sample, country });
    expect(createHash('sha256').update(pdf).digest('hex').slice(0, 16)).toBe(hash);
  },
);

test('the two templates look different', async () => {
  const getEdgeColor = async (country) => {
    const canvas = await (await printPage({ country })).render(1);
    return [...canvas.getContext('2d').getImageData(22, 300, 1, 1).data];
  };
  expect(await getEdgeColor('India')).toEqual([0x0b, 0x5d, 0x5a, 255]);
  expect(await getEdgeColor('Philippines')).toEqual([0x16, 0x40, 0x8f, 255]);
});

test('credit, accreditation and speaker are left off when there are none', async () => {
  const emptyFields = { kind: 'course', credit: null, accreditationNumber: '', speaker: '' };
  const { text } = await printPage({ country: 'India', ...emptyFields });
  expect(text).toContain('Certificate of Completion');
  expect(text).not.toMatch(/credit|Accreditation|presented/);
});

test('a speaker name that mixes text directions stays together after "presented by"', async () => {
  const { pieces } = await printPage({ country: 'India', speaker: 'عائشہ PhD' });
  const line = pieces.filter(({ y }) => y === pieces.find(({ text }) => /presented/.test(text)).y);
  expect(line.map(({ text }) => text).join(' ')).toContain('presented by PhD');
});

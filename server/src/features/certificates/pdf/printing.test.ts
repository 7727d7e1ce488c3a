import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import fc from 'fast-check';
import jsQR from 'jsqr';
import { fontCoverage } from '../../../platform/printable/font-coverage';
import { findUnprintable } from '../../../platform/printable/printable';
import { readPdf } from '@vetportal/test-support/files/read-pdf';
import { toVisualOrder } from './bidi';
import { printCertificate } from './certificate-pdf';
import { readFontCoverage } from './coverage';
import { printSheets } from './document';
import { fit, leading, widthOf, wrap } from './fitting';
import { fontPath, scriptFamilies, symbolFamilies } from './font-files';
import { printRecord } from './record-pdf';
import { shape } from './shaping';

const sample = {
  serial: 'VP-100012',
  code: '9f2c4e7a1b3d5f60718293a4b5c6d7e8',
  kind: 'webinar',
  holder: 'Śrīnivāsan Peñaflor',
  title: 'Ticks & tick-borne disease',
  speaker: 'Dr Anita Rao',
  provider: 'Field Vets Society',
  credit: 1.5,
  accreditationNumber: 'ACC/27-014',
  earnedOn: '2027-01-01',
};

async function print(details) {
  const pdf = await printCertificate({ ...sample, ...details }, 'https://learn.example.org');
  const pages = await readPdf(pdf);
  expect(pages).toHaveLength(1);
  return pages[0];
}

const pixelsOf = (canvas, height = canvas.height) =>
  canvas.getContext('2d').getImageData(0, 0, canvas.width, height).data;

const withoutSpaces = (text) => text.replaceAll(' ', '');

describe.each(['India', 'Philippines'])('the template for %s', (country) => {
  test('is Letter landscape, and holds every field as real text', async () => {
    const { width, height, text } = await print({ country });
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

  test('marks what no font has, and says in which fields', async () => {
    const { text } = await print({ country, holder: '陈伟 Chen', title: 'Ticks 🐄' });
    expect(text).toContain('[…] Chen');
    expect(text).toContain(
      '[…] in the name and title stands for characters that cannot be printed',
    );
    expect((await print({ country, holder: 'عائشہ' })).text).not.toContain('[…]');
  });

  test('has a QR code that leads to the check page', async () => {
    const canvas = await (await print({ country })).render(2);
    expect(jsQR(pixelsOf(canvas), canvas.width, canvas.height)?.data).toBe(
      `https://learn.example.org/verify?code=${sample.code}`,
    );
  });

  test.each([
    ['of words', 'Maria Concepción Villanueva '.repeat(4), 'Managing mastitis in herds '.repeat(4)],
    ['without a space', 'W'.repeat(100), 'M'.repeat(100)],
  ])('fits a 100-letter name and title %s', async (_, longName, longTitle) => {
    const [holder, title] = [longName.slice(0, 100), longTitle.slice(0, 100)];
    const { pieces, text } = await print({ country, holder, title });
    expect(withoutSpaces(text)).toContain(withoutSpaces(holder));
    expect(withoutSpaces(text)).toContain(withoutSpaces(title));
    for (const piece of pieces) {
      expect(piece.x).toBeGreaterThan(30);
      expect(piece.x + piece.width).toBeLessThan(750);
      if ((holder + title).includes(piece.text)) expect(piece.size).toBeGreaterThan(11);
      const touching = pieces.filter(
        ({ x, y, width, size }) =>
          x < piece.x + piece.width &&
          piece.x < x + width &&
          y < piece.y + piece.size &&
          piece.y < y + size,
      );
      expect(touching).toEqual([piece]);
    }
  });
});

test('the two templates look different', async () => {
  const colorAtEdge = async (country) => {
    const canvas = await (await print({ country })).render(1);
    return [...canvas.getContext('2d').getImageData(22, 300, 1, 1).data];
  };
  expect(await colorAtEdge('India')).toEqual([0x0b, 0x5d, 0x5a, 255]);
  expect(await colorAtEdge('Philippines')).toEqual([0x16, 0x40, 0x8f, 255]);
});

test('credit, accreditation and speaker are left off when there are none', async () => {
  const bare = { kind: 'course', credit: null, accreditationNumber: '', speaker: '' };
  const { text } = await print({ country: 'India', ...bare });
  expect(text).toContain('Certificate of Completion');
  expect(text).not.toMatch(/credit|Accreditation|presented/);
});

describe('a name is drawn as a browser draws it', () => {
  // This canvas is Skia, as in Chromium, and does its own choosing of fonts and shaping.
  const families = ['Fraunces', ...Object.values(scriptFamilies), 'Noto Sans', ...symbolFamilies];
  beforeAll(() => {
    for (const family of families) GlobalFonts.registerFromPath(fontPath(family), `Our ${family}`);
  });
  const [size, left, height] = [48, 20, 110];

  async function inPdf(name) {
    const pdf = await printSheets(name, (newSheet) => {
      const place = { x: left, y: 70 - 1.03 * size, width: 750 };
      newSheet().lines([shape(name, 'heading')], place, { size, color: '#000000' });
    });
    const [page] = await readPdf(pdf);
    return { text: page.text, pixels: pixelsOf(await page.render(1), height) };
  }

  function inBrowser(name) {
    const canvas = createCanvas(792, height);
    const context = canvas.getContext('2d');
    context.fillStyle = '#fff';
    context.fillRect(0, 0, 792, height);
    context.fillStyle = '#000';
    context.font = `${size}px ${families.map((family) => `"Our ${family}"`).join(', ')}`;
    context.fillText(name, left, 70);
    return pixelsOf(canvas);
  }

  /** The share of the ink that is in one picture and plainly not in the other. */
  function mismatch(one, other) {
    let [ink, apart] = [0, 0];
    for (let at = 0; at < one.length; at += 4) {
      if (Math.min(one[at], other[at]) < 128) ink++;
      if (Math.abs(one[at] - other[at]) > 200) apart++;
    }
    return apart / ink;
  }

  test.each([
    'Śrīnivāsan Peñaflor',
    'क्षितिज शर्मा',
    'শ্রীকান্ত চট্টোপাধ্যায়',
    'ਪ੍ਰੀਤ ਸਿੰਘ',
    'કૃષ્ણ દ્વિવેદી',
    'ଶ୍ରୀକାନ୍ତ ମିଶ୍ର',
    'முருகன்',
    'కృష్ణ లక్ష్మీ',
    'ಶ್ರೀಕೃಷ್ಣ ಮೂರ್ತಿ',
    'ശ്രീലക്ഷ്മി മേനോൻ',
    'Dr. क्षितिज (கௌசல்யா)',
    'ᱥᱟᱱᱛᱟᱲᱤ ᱢᱩᱨᱢᱩ',
    'ꯇꯣꯝꯕꯤ ꯁꯤꯡ',
    'ڈاکٹر عائشہ صدیقی',
    'غلام عبداللہ',
    'کٲشُر زَبان',
    'سنڌي ٻولي ڄاڻ ڪتاب',
    '≥ → ⇌ ♂ ♀ ✓ ₹ ₱ m²',
  ])('%s', async (name) => {
    const { text, pixels } = await inPdf(name);
    expect(mismatch(pixels, inBrowser(name))).toBeLessThan(0.02);
    expect(withoutSpaces(text)).toBe(withoutSpaces(name.normalize()));
  });

  test.each(['Dr. فاطمہ [لکھنؤ] 12 cases', 'Dr. عائشہ (ڈاکٹر ۲۵) Khan'])(
    'in both directions: %s',
    async (name) => {
      expect(mismatch((await inPdf(name)).pixels, inBrowser(name))).toBeLessThan(0.02);
    },
  );

  test('and that comparison would notice a conjunct left unformed', async () => {
    const { pixels } = await inPdf('क्\u200cषितिज शर्मा');
    expect(mismatch(pixels, inBrowser('क्षितिज शर्मा'))).toBeGreaterThan(0.2);
  });
});

test('any text fits its box, with no letter lost', () => {
  const unit = fc.constantFrom('W', 'i', ' ', 'ñ', 'क्षि', 'ஸ்ரீ', '\n', '🐕', 'ع', '\u200d');
  const box = fc.record({
    width: fc.integer({ min: 150, max: 620 }),
    height: fc.integer({ min: 12, max: 90 }),
  });
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 100, size: 'max' }), box, (text, room) => {
      const { size, lines } = fit(shape(text, 'heading'), 40, room);
      expect(lines.length * size * leading).toBeLessThanOrEqual(room.height);
      for (const line of lines) expect(widthOf(line, size)).toBeLessThanOrEqual(room.width);
      const kept = lines.flat().map((cluster) => cluster.text);
      expect(withoutSpaces(kept.join(''))).toBe(text.replace(/\s/g, ''));
    }),
    { seed: 1, numRuns: 60 },
  );
});

describe('text in two directions', () => {
  const fromLeft = (line) =>
    toVisualOrder(line)
      .map(({ text }) => text)
      .join('');
  const reversed = (word) => [...word].reverse().join('');
  const glyphsOf = (clusters) => clusters.flatMap(({ glyphs }) => glyphs.map(({ id }) => id));

  test('starts at the right when its first letter does, with Latin and digits unturned', () => {
    expect(fromLeft(shape('دوا 25 ٹیکہ FMD type 1', 'text'))).toBe(
      `FMD type 1 ${reversed('ٹیکہ')} 25 ${reversed('دوا')}`,
    );
    expect(fromLeft(shape('دوا 🐕 25', 'text'))).toBe(`25 🐕 ${reversed('دوا')}`);
  });

  test('has its brackets mirrored', () => {
    const line = toVisualOrder(shape('دوا (FMD)', 'text'));
    expect(glyphsOf(line.slice(0, 5))).toEqual(glyphsOf(shape('(FMD)', 'text')));
  });

  test('wraps in reading order, so that its first words are on the first line', () => {
    const width = widthOf(shape('دوا FMD', 'text'), 10) + 1;
    expect(wrap(shape('دوا FMD type ٹیکہ', 'text'), 10, width * 1.1).map(fromLeft)).toEqual([
      `FMD ${reversed('دوا')}`,
      `${reversed('ٹیکہ')} type`,
    ]);
  });

  test('keeps a speaker whole after "presented by"', async () => {
    const { pieces } = await print({ country: 'India', speaker: 'عائشہ PhD' });
    const line = pieces.filter(
      ({ y }) => y === pieces.find(({ text }) => /presented/.test(text)).y,
    );
    expect(line.map(({ text }) => text).join(' ')).toContain('presented by PhD');
  });

  test('is kept from joining by a ZWNJ, while other invisible characters change nothing', () => {
    expect(glyphsOf(shape('س\u200cس', 'text'))[0]).toBe(glyphsOf(shape('س', 'text'))[0]);
    expect(glyphsOf(shape('سس', 'text'))[0]).not.toBe(glyphsOf(shape('س', 'text'))[0]);
    expect(shape('ve\u00adte\u200bri\ufeffna\u3164ry\ufe0f', 'text')).toEqual(
      shape('veterinary', 'text'),
    );
  });
});

describe('the fonts', () => {
  const hasBox = (text, face) =>
    shape(text, face).some(({ glyphs }) => glyphs.some(({ id }) => id === 0));
  const everyCovered = fontCoverage
    .trim()
    .split(/\s/)
    .flatMap((range) => {
      const [first, last = first] = range.match(/[\dA-F]+/g).map((hex) => parseInt(hex, 16));
      return Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at));
    });

  test('have what `npm run font-coverage -w server` last wrote down', () => {
    expect(fontCoverage.trim().split(/\s/)).toEqual(readFontCoverage());
  });

  test('draw no box for any text, and lose no character that a field accepts', () => {
    const unit = fc.oneof(
      fc.constantFrom(...everyCovered),
      fc.constantFrom('a', 'ب', 'क', '\u093c', '\u0651', '\u0bcd', '\u200d', '\u202e', ' '),
      fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
    );
    const face = fc.constantFrom('heading', 'text');
    const visible = (text) => text.normalize('NFKD').replace(/[\s\p{Cc}\p{DI}]/gu, '');
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 8 }), face, (text, face) => {
        expect(hasBox(text, face)).toBe(false);
        const printed = shape(text, face).map((cluster) => cluster.text);
        if (findUnprintable(text).length > 0) expect(printed.join('')).toContain('[…]');
        else expect([...visible(printed.join(''))].sort()).toEqual([...visible(text)].sort());
      }),
      { seed: 1, numRuns: 1500 },
    );
  });

  test('have the signs that vets type', () => {
    const signs = '≥≤≠≈±×÷−√∞∆→←↑↓↔⇒⇌➔µμαβγΩ℃°‰㎎²⁺₂½Ⅳ₹₱♂♀✓✔✗•▪★†‑–—“”′″…™№①';
    expect(findUnprintable(signs)).toEqual([]);
    expect(hasBox(signs, 'text')).toBe(false);
  });
});

describe('a CPD record', () => {
  const activity = { doneOn: '2026-02-02', title: 'Dose ≥ 2 → ♀', provider: '', kind: 'Reading' };
  const printWith = (entries) =>
    printRecord(
      {
        vet: { name: 'Meera Nair', registrationNumber: '', country: 'India' },
        today: '2026-12-31',
        period: { from: '', to: '' },
        totals: { certified_credit: 0, declared_credit: 0 },
        certificates: [],
        declared: [],
        ...entries,
      },
      'https://learn.example.org',
    );
  const pagesWith = async (reflection) =>
    readPdf(await printWith({ declared: [{ ...activity, reflection }] }));

  test('explains the mark for what no font has, only where there is one', async () => {
    const [marked] = await pagesWith('Calves 🐄');
    expect(marked.text).toContain('Calves […]');
    expect(marked.text).toContain('[…] stands for characters that cannot be printed');
    expect((await pagesWith('Calves'))[0].text).not.toContain('[…]');
  });

  test('continues a row that is taller than a page', async () => {
    const pieces = (await pagesWith(`${'﷽'.repeat(990)} The end`)).flatMap((page) => page.pieces);
    expect(pieces.map(({ text }) => text).join(' ')).toContain('The end');
    expect(Math.min(...pieces.map(({ y }) => y))).toBeGreaterThan(20);
  });

  test('stores the artwork of a template once, and shapes a repeated word once', async () => {
    const sizeWith = async (length) => {
      const certificate = { ...sample, country: 'India', status: 'valid' };
      return (await printWith({ certificates: Array(length).fill(certificate) })).length;
    };
    expect((await sizeWith(3)) - (await sizeWith(2))).toBeLessThan(3000);
    expect(shape('fluid therapy', 'text')[0]).toBe(shape('oral fluid', 'text')[5]);
  });
});

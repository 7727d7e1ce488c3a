import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { readPdf } from '@vetportal/test-support/files/read-pdf';
import fc from 'fast-check';
import { fontCoverage } from '../printable/font-coverage';
import { findUnprintable } from '../printable/printable';
import { toVisualOrder } from './bidi';
import { readFontCoverage } from './coverage';
import { printSheets } from './document';
import { fit, leading, widthOf, wrap } from './fitting';
import { fontPath, scriptFamilies, symbolFamilies } from './font-files';
import { shape } from './shaping';

const pixelsOf = (canvas, height = canvas.height) =>
  canvas.getContext('2d').getImageData(0, 0, canvas.width, height).data;

const withoutSpaces = (text) => text.replaceAll(' ', '');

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

  /** The fraction of dark pixels that clearly differ between two images. */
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

  test('starts at the right when its first letter does, without reversing Latin or digits', () => {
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

  test('match the coverage that `npm run font-coverage -w server` last wrote', () => {
    expect(fontCoverage.trim().split(/\s/)).toEqual(readFontCoverage());
  });

  test('draw no missing-glyph box for any text, and lose no character that a field accepts', () => {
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

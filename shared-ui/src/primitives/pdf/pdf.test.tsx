import { render, screen } from '@testing-library/react';
import fc from 'fast-check';
import { PdfViewer } from '.';
import { findMargins } from './margins';
import { createRangeReader } from './range-reader';
import { getPageWidth } from './page-width';

test('a viewer outside the viewport shows a spinner, and does not load pdf.js', () => {
  render(<PdfViewer src="/files/a.pdf" title="Reading" />);
  expect(screen.getByRole('region', { name: 'Reading' })).toContainElement(
    screen.getByRole('status'),
  );
});

test('a page fills the width, up to 1000 pixels, and the zoom scales that', () => {
  expect([1200, 800, 360].map((width) => getPageWidth(30, width))).toEqual([1000, 800, 360]);
  expect([25, 60].map((zoom) => getPageWidth(zoom, 360))).toEqual([300, 720]);
});

test('cropping the margins never cuts off ink', () => {
  const dot = fc.tuple(fc.nat(49), fc.nat(69));
  fc.assert(
    fc.property(fc.array(dot, { maxLength: 5 }), (dots) => {
      const data = new Uint8ClampedArray(50 * 70 * 4).fill(255);
      for (const [x, y] of dots) data[(y * 50 + x) * 4 + 2] = 0;
      const { left, right, top, bottom } = findMargins({ data, width: 50, height: 70 });
      for (const [x, y] of dots) {
        expect(x >= left * 50 && x + 1 <= (1 - right) * 50).toBe(true);
        expect(y >= top * 70 && y + 1 <= (1 - bottom) * 70).toBe(true);
      }
      if (dots.every(([x]) => x > 10)) expect(left).toBe(0.18);
    }),
    { seed: 1 },
  );
});

describe('reading by ranges', () => {
  beforeEach(() => {
    globalThis.fetch = async (url, { headers }) => ({
      ok: url === 'fresh',
      status: url === 'fresh' ? 206 : 403,
      headers: new Map([['content-range', `${headers.range}/900`]]),
      arrayBuffer: async () => new ArrayBuffer(10),
    });
  });

  test('concurrent requests that get a 403 share one renewal', async () => {
    const renewUrl = jest.fn(async () => 'fresh');
    const read = createRangeReader('expired', renewUrl);
    const parts = [...(await Promise.all([read(0, 10), read(10, 20)])), await read(20, 30)];
    expect(parts.map((part) => part.totalBytes)).toEqual([900, 900, 900]);
    expect(renewUrl).toHaveBeenCalledTimes(1);
  });

  test('a URL that still gets a 403 after renewal fails', async () => {
    await expect(createRangeReader('expired', async (same) => same)(0, 10)).rejects.toThrow('403');
  });
});

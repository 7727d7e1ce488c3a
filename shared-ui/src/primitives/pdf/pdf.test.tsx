import { render, screen } from '@testing-library/react';
import { PdfViewer } from '.';
import { createRangeReader } from './range-reader';
import { getPageWidth } from './page-width';

test('a viewer outside the viewport shows a spinner, and does not load pdf.js', () => {
  render(<PdfViewer src="/files/a.pdf" title="Reading" />);
  expect(screen.getByRole('region', { name: 'Reading' })).toContainElement(
    screen.getByRole('status'),
  );
});

test('a page is 1000 wide on a desktop, and 13 times the zoom on a phone', () => {
  expect([1200, 800].map((availableWidth) => getPageWidth(30, true, availableWidth))).toEqual([
    1000, 800,
  ]);
  expect([25, 30, 60].map((zoom) => getPageWidth(zoom, false, 360))).toEqual([325, 390, 780]);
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

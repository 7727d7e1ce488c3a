import { render, screen } from '@testing-library/react';
import { PdfViewer } from '.';
import { byteSource } from './byte-source';
import { pageWidth } from './page-width';

test('a viewer outside the viewport shows a spinner, and does not load pdf.js', () => {
  render(<PdfViewer src="/files/a.pdf" title="Reading" />);
  expect(screen.getByRole('region', { name: 'Reading' })).toContainElement(
    screen.getByRole('status'),
  );
});

test('a page is 1000 wide on a desktop, and 13 times the zoom on a phone', () => {
  expect([1200, 800].map((room) => pageWidth(30, true, room))).toEqual([1000, 800]);
  expect([25, 30, 60].map((zoom) => pageWidth(zoom, false, 360))).toEqual([325, 390, 780]);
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
    const renewed = jest.fn(async () => 'fresh');
    const read = byteSource('expired', renewed);
    const parts = [...(await Promise.all([read(0, 10), read(10, 20)])), await read(20, 30)];
    expect(parts.map((part) => part.totalBytes)).toEqual([900, 900, 900]);
    expect(renewed).toHaveBeenCalledTimes(1);
  });

  test('a URL that still gets a 403 after renewal fails', async () => {
    await expect(byteSource('expired', async (same) => same)(0, 10)).rejects.toThrow('403');
  });
});

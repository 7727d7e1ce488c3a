import { readFileSync } from 'node:fs';
import type { Country } from '@vetportal/contract/countries';
import { tokens } from '@vetportal/shared-ui/tokens';

/** `scripts/draw-icons.ts` makes them, as `<country>-<name>.png`. */
const icons = [
  { name: '192', sizes: '192x192', purpose: 'any' },
  { name: '512', sizes: '512x512', purpose: 'any' },
  { name: 'maskable', sizes: '512x512', purpose: 'maskable' },
];

/** Adds a file to the build, and returns its URL. */
type Emit = (name: string, content: Buffer) => string;

/** Emits the web app manifest and icons for installing a country's portal on a home screen. */
export function emitWebManifest(country: Country, emit: Emit): void {
  const prefix = country.toLowerCase();
  const emitIcon = (name: string) => {
    const file = `${prefix}-${name}.png`;
    return emit(file, readFileSync(new URL(file, import.meta.url)));
  };
  // iOS takes this one from a link in the page.
  emitIcon('apple');
  const manifest = {
    // Set explicitly, because the manifest's own URL changes with its content.
    id: '/',
    start_url: '/',
    scope: '/',
    name: country === 'India' ? 'Vet Portal' : `Vet Portal ${country}`,
    short_name: 'Vet Portal',
    description: 'Courses, articles and webinars for veterinarians.',
    lang: 'en',
    display: 'standalone',
    theme_color: tokens.surface,
    background_color: tokens.paper,
    icons: icons.map(({ name, ...icon }) => ({ src: emitIcon(name), type: 'image/png', ...icon })),
  };
  emit(`${prefix}-app.webmanifest`, Buffer.from(JSON.stringify(manifest)));
}

import { seedDemo } from '../demo/seed-demo';
import { outboxPage, outboxPath } from '../demo/outbox-page';
import { prepareDemoFolder, saveDemoLogins, type DemoLogins } from '../demo/folder';
import { testControls } from '../demo/test-controls';
import { readSettings } from '../platform/settings';
import { openPortal } from '../portal';
import { listen } from './listen';

function formatLogins({ admin, countryAdmin, speaker, vet }: DemoLogins): string {
  const byLabel = {
    'Master Admin': admin,
    'Philippines admin': countryAdmin,
    Speaker: speaker,
    Vet: vet,
  };
  return Object.entries(byLabel)
    .flatMap(([label, login]) =>
      login ? `  ${label.padEnd(19)}${login.email.padEnd(22)}${login.password}` : [],
    )
    .join('\n');
}

export async function demo(): Promise<void> {
  // Other settings are ignored, so that a demo can never use a live site's database or mail server.
  const { HOST, PORT, PUBLIC_URL, TRUST_PROXY, DATA_DIR, LOG_LEVEL, BULK_MAIL_PER_DAY } =
    process.env;
  const settings = readSettings({
    HOST,
    PORT,
    PUBLIC_URL,
    TRUST_PROXY,
    BULK_MAIL_PER_DAY,
    FFMPEG_PATH: process.env.FFMPEG_PATH,
    DATA_DIR: DATA_DIR?.trim() ? DATA_DIR : 'data-demo',
    LOG_LEVEL: LOG_LEVEL ?? 'warn',
    EMBEDDED_FSYNC: 'off',
  });

  let logins = await prepareDemoFolder(settings.dataDir);
  if (!logins) console.log('Creating the demo database…');
  const portal = await openPortal(settings, { extraFeatures: [outboxPage, testControls] });
  if (!logins) {
    logins = await seedDemo(portal, (step) => {
      console.log(`Adding demo ${step}…`);
    });
    await saveDemoLogins(settings.dataDir, logins);
  }
  await listen(portal);

  console.log(`
Vet Portal demo is running at ${settings.publicUrl}

${formatLogins(logins)}

Mail that it sends, one-time codes included, is at ${settings.publicUrl}${outboxPath}`);
}

import { expect, test } from '@jest/globals';
import * as calls from '@vetportal/contract/queries';
import { setUpPortal, type Person } from '@vetportal/test-support/portal/test-portal';
import sharp from 'sharp';
import { eraseAccounts } from '../accounts';

const portal = setUpPortal();

async function takePhoto(): Promise<File> {
  const jpeg = await sharp({ create: { width: 60, height: 40, channels: 3, background: 'red' } })
    .withExif({
      IFD0: { Artist: 'Meera Nair' },
      IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '8/1 29/1 0/1' },
    })
    .jpeg()
    .toBuffer();
  expect(jpeg.includes('Meera Nair')).toBe(true);
  return new File([jpeg], 'Meera Nair.jpg');
}

test('photos lose their metadata, and other vets get only those that an admin makes public', async () => {
  const [admin, asker, other] = [
    await portal.admin({ name: 'Dr Rao' }),
    await portal.vet(),
    await portal.vet(),
  ];
  const { query_id } = await asker.call(calls.askGeneralQuery, {
    body: { query_text: 'What is this?' } as never,
    files: { photo_1: await takePhoto(), photo_2: await takePhoto() },
  });
  const read = (vet: Person) => vet.call(calls.readVetThread, { body: { query_id } });
  const [first, second] = (await read(asker)).photos;
  for (const url of [first.sas_photo_path, first.sas_thumbnail_path]) {
    const { rawPayload, headers } = await portal.download(url);
    expect((await sharp(rawPayload).metadata()).exif).toBeUndefined();
    expect(JSON.stringify([url, headers])).not.toContain('Meera');
  }
  await expect(read(other)).rejects.toMatchObject({ status: 404 });

  await admin.call(calls.answerQuery, {
    body: { query_id, query_answer: 'Orf', submit: 'Public' },
  });
  expect(await read(other)).toMatchObject({
    photos: [],
    answer_details: [{ author_name: 'Dr Rao' }],
  });
  await admin.call(calls.setPublicPhotos, {
    body: { query_id, public_photos: [second.photo_id] },
  });
  expect((await read(other)).photos).toMatchObject([{ photo_id: second.photo_id }]);

  await portal.platform.db.transaction((tx) =>
    eraseAccounts(tx, portal.platform, [asker.id], asker),
  );
  expect((await read(other)).photos).toEqual([]);
  expect((await portal.download(second.sas_photo_path)).statusCode).toBe(404);
});

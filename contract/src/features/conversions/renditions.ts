import { object, string, type InferType } from 'yup';
import { listOf, numeric, text } from '../../http/fields';

export const renditionNames = ['low', 'high', 'audio'] as const;

/** 360p video, 720p video, or the sound alone. */
export type RenditionName = (typeof renditionNames)[number];

/** Empty until the video has been converted. One without sound has no `audio`. */
export const renditionList = () =>
  listOf(
    object({
      name: string().oneOf(renditionNames).defined(),
      bytes: numeric(),
      sas_file_path: text(),
    }),
  );

/** A version of a video that every phone plays. */
export type Rendition = InferType<ReturnType<typeof renditionList>>[number];

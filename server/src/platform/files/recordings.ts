import { open } from 'node:fs/promises';
import type { AudioTrack, Track, VideoTrack } from 'mediainfo.js';
import { UnsupportedTypeError } from '../errors';
import { createDamagedFileError } from './damaged-file-error';
import { isTruncatedMp4 } from './mp4-boxes';

// As MediaInfo names them. HEVC is left out: many Android phones and most Linux browsers lack it.
const playableVideoCodecs = ['AVC', 'VP9', 'AV1'];
const playableAudioCodecs = ['AAC', 'MPEG Audio', 'Opus', 'FLAC', 'PCM'];

const exportHints = {
  video: 'Export it as MP4 with H.264 video (8-bit) and AAC sound.',
  audio: 'Export it as MP3.',
};

/** The length in seconds of a video or audio file. Throws if it is truncated or unplayable. */
export async function measureRecording(
  path: string,
  kind: 'video' | 'audio',
  bytes: number,
): Promise<number> {
  const tracks = await readTracks(path, bytes);
  const general = tracks.find((track) => track['@type'] === 'General');
  const videoTrack = tracks.find((track) => track['@type'] === 'Video');
  const audioTrack = tracks.find((track) => track['@type'] === 'Audio');
  const seconds = general?.Duration;

  const truncated =
    kind === 'video' ? await isTruncatedMp4(path, bytes) : general?.extra?.IsTruncated === 'Yes';
  if (!seconds || truncated || !(videoTrack ?? audioTrack)) {
    throw createDamagedFileError(kind === 'video' ? 'video' : 'audio file');
  }
  if (kind === 'video' && !videoTrack) {
    throw new UnsupportedTypeError(
      'This file has sound but no picture. Upload it as MP3 audio instead.',
    );
  }
  const blocker =
    (videoTrack && getVideoBlocker(videoTrack)) ?? (audioTrack && getAudioBlocker(audioTrack));
  if (blocker) {
    throw new UnsupportedTypeError(
      `Browsers cannot play this ${kind}: ${blocker}. ${exportHints[kind]}`,
    );
  }
  return seconds;
}

function getVideoBlocker(track: VideoTrack): string | undefined {
  const { Format = 'of an unknown kind', BitDepth = 8, ChromaSubsampling = '4:2:0' } = track;
  if (track.Encryption) return 'it is copy-protected';
  if (!playableVideoCodecs.includes(Format)) return `its picture is ${Format}`;
  if (Format !== 'AVC' || (BitDepth === 8 && ChromaSubsampling === '4:2:0')) return undefined;
  return `its picture is ${BitDepth}-bit ${ChromaSubsampling} H.264`;
}

function getAudioBlocker({ Format = 'of an unknown kind' }: AudioTrack): string | undefined {
  return playableAudioCodecs.includes(Format) ? undefined : `its sound is ${Format}`;
}

/** Reads only the file's metadata. */
async function readTracks(path: string, bytes: number): Promise<readonly Track[]> {
  const { default: createMediaInfo } = await import('mediainfo.js');
  const mediaInfo = await createMediaInfo({ format: 'object' });
  const file = await open(path);
  try {
    const { media } = await mediaInfo.analyzeData(bytes, async (length, position) => {
      const { buffer, bytesRead } = await file.read(new Uint8Array(length), 0, length, position);
      return buffer.subarray(0, bytesRead);
    });
    return media?.track ?? [];
  } finally {
    mediaInfo.close();
    await file.close();
  }
}

import { open } from 'node:fs/promises';
import type { AudioTrack, Track, VideoTrack } from 'mediainfo.js';
import { UnsupportedTypeError } from '../errors';
import { createDamagedFileError } from './damaged-file-error';
import { isTruncatedMp4 } from './mp4-boxes';

// By MediaInfo's names. Many Android phones lack HEVC, and iPhones before the 15 Pro lack AV1.
const playableVideoCodecs: Partial<Record<string, string>> = { AVC: 'H.264', VP9: 'VP9' };
/** The profiles of H.264 above High, and of VP9 above 0. They allow more bits or more colour. */
const unplayableProfiles = /^(High (10|4:)|CAVLC|Extended|[123]$)/;
const playableAudioCodecs = ['AAC', 'MPEG Audio', 'Opus', 'FLAC', 'PCM'];

/** A podcast's cover or chapter pictures, which M4A keeps as a video track. */
const coverFormats = ['JPEG', 'PNG'];

const exportHints = {
  video: 'Export it as MP4 with H.264 video (8-bit) and AAC sound.',
  audio: 'Export it as MP3, or as M4A with AAC sound.',
};

/**
 * The length of a video or audio file, or 0 for a WebM file that does not give it. Throws if it is
 * truncated, or if phones cannot play it and it will not be converted.
 */
export async function inspectRecording(
  path: string,
  { kind, extension, bytes }: { kind: 'video' | 'audio'; extension: string; bytes: number },
  canConvert: boolean,
): Promise<{ seconds: number; needsConversion: boolean }> {
  const tracks = await readTracks(path, bytes);
  const general = tracks.find((track) => track['@type'] === 'General');
  const videoTrack = tracks.find((track) => track['@type'] === 'Video');
  const audioTrack = tracks.find((track) => track['@type'] === 'Audio');
  const seconds = general?.Duration ?? 0;
  const isWebm = extension === 'webm';

  const truncated =
    extension === 'wav' || isWebm
      ? general?.extra?.IsTruncated === 'Yes'
      : await isTruncatedMp4(path, bytes);
  if ((!seconds && !isWebm) || truncated || !(videoTrack ?? audioTrack)) {
    throw createDamagedFileError(kind === 'video' ? 'video' : 'audio file');
  }
  if (kind === 'video' && !videoTrack) {
    throw new UnsupportedTypeError(
      'This file has sound but no picture. Upload it as audio instead, in MP3 or M4A.',
    );
  }
  if (kind === 'audio' && videoTrack && !coverFormats.includes(videoTrack.Format ?? '')) {
    throw new UnsupportedTypeError(`This file is a video. ${exportHints.audio}`);
  }
  const blocker =
    (kind === 'video' ? videoTrack && getVideoBlocker(videoTrack) : undefined) ??
    (audioTrack && getAudioBlocker(audioTrack)) ??
    (isWebm ? 'it is WebM' : undefined);
  const isConvertible =
    canConvert && kind === 'video' && !videoTrack?.Encryption && !audioTrack?.Encryption;
  if (blocker && !isConvertible) {
    throw new UnsupportedTypeError(
      `Many phones and browsers cannot play this ${kind}: ${blocker}. ${exportHints[kind]}`,
    );
  }
  return { seconds, needsConversion: Boolean(blocker) };
}

function getVideoBlocker(track: VideoTrack): string | undefined {
  const { Format = 'of an unknown kind', BitDepth = 8, ChromaSubsampling = '4:2:0' } = track;
  if (track.Encryption) return 'it is copy-protected';
  const codec = playableVideoCodecs[Format];
  if (!codec) return `its picture is ${Format}`;
  if (BitDepth !== 8 || ChromaSubsampling !== '4:2:0') {
    return `its picture is ${BitDepth}-bit ${ChromaSubsampling} ${codec}`;
  }
  const profile = track.Format_Profile ?? '';
  return unplayableProfiles.test(profile)
    ? `its picture is ${codec} of profile ${profile}`
    : undefined;
}

function getAudioBlocker(track: AudioTrack): string | undefined {
  const { Format = 'of an unknown kind' } = track;
  if (track.Encryption) return 'it is copy-protected';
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

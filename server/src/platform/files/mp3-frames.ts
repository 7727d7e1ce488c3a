/** One frame of MPEG audio, Layer III. */
export interface Mp3Frame {
  offset: number;
  bytes: number;
  kilobitsPerSecond: number;
  seconds: number;
  /** Where a Xing header would start, from the start of the frame. */
  xingOffset: number;
}

const mpeg1Rates = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const mpeg2Rates = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
const mpeg1SampleRates = [44_100, 48_000, 32_000];
/** By the header's version bits: MPEG 2.5, none, MPEG 2 and MPEG 1. */
const sampleRateDivisors = [4, 0, 2, 1];

/** The frame whose header is at `offset`, if there is one. */
export function readMp3Frame(content: Buffer, offset: number): Mp3Frame | undefined {
  if (content[offset] !== 0xff || offset + 4 > content.length) return undefined;
  const header = content.readUInt32BE(offset);
  const readBits = (shift: number, count: number) => (header >>> shift) & ((1 << count) - 1);
  if (readBits(21, 3) !== 0b111 || readBits(17, 2) !== 0b01) return undefined;

  const divisor = sampleRateDivisors[readBits(19, 2)];
  const isMpeg1 = divisor === 1;
  const kilobitsPerSecond = (isMpeg1 ? mpeg1Rates : mpeg2Rates)[readBits(12, 4)];
  const baseSampleRate = mpeg1SampleRates[readBits(10, 2)];
  if (!divisor || !kilobitsPerSecond || !baseSampleRate) return undefined;

  const samples = isMpeg1 ? 1152 : 576;
  const sampleRate = baseSampleRate / divisor;
  const isMono = readBits(6, 2) === 0b11;
  const sideInfoBytes = isMpeg1 ? (isMono ? 17 : 32) : isMono ? 9 : 17;
  return {
    offset,
    bytes: Math.floor((samples * kilobitsPerSecond * 125) / sampleRate) + readBits(9, 1),
    kilobitsPerSecond,
    seconds: samples / sampleRate,
    xingOffset: 4 + sideInfoBytes,
  };
}

/** The file's whole frames, without the tags and stray bytes around and between them. */
export function listMp3Frames(content: Buffer): Mp3Frame[] {
  const frames: Mp3Frame[] = [];
  let expectedOffset = -1;
  for (let offset = 0; offset < content.length;) {
    const frame = readMp3Frame(content, offset);
    const end = offset + (frame?.bytes ?? 0);
    // Stray bytes can look like a header, but are seldom followed by a second one.
    const isFrame =
      frame && end <= content.length && (offset === expectedOffset || readMp3Frame(content, end));
    if (isFrame) {
      frames.push(frame);
      offset = expectedOffset = end;
    } else {
      offset += getId3TagBytes(content, offset) || 1;
    }
  }
  return frames;
}

/** The size of the ID3v2 tag at `offset`, or 0. It may contain a large picture. */
function getId3TagBytes(content: Buffer, offset: number): number {
  if (content[offset] !== 0x49 || content.toString('latin1', offset, offset + 3) !== 'ID3')
    return 0;
  const [version = 0, , , ...size] = content.subarray(offset + 3, offset + 10);
  if (version < 2 || version > 4 || size.some((byte) => byte > 127)) return 0;
  return 10 + size.reduce((sum, byte) => sum * 128 + byte, 0);
}

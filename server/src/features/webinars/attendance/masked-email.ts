// Kept out of report.ts, so that the main thread does not load that file's text decoders.
export const isMaskedEmail = (email: string): boolean => email.includes('*');

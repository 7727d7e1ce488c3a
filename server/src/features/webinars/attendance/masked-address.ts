// Apart from report.ts, so that the server does not load the text decoders that only a thread uses.
export const isMasked = (email: string): boolean => email.includes('*');

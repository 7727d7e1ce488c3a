export const countries = ['India', 'Philippines'] as const;

/** A country that the portal serves. */
export type Country = (typeof countries)[number];

export const timeZones: Record<Country, string> = {
  India: 'Asia/Kolkata',
  Philippines: 'Asia/Manila',
};

/** A visitor's country. `ph` must be a whole label after a dot, so `a.pharma.in` is India. */
export function getCountryFromHostname(hostname: string): Country {
  return hostname.toLowerCase().split('.').slice(1).includes('ph') ? 'Philippines' : 'India';
}

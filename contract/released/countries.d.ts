export declare const countries: readonly ["India", "Philippines"];
/** A country that the portal serves. */
export type Country = (typeof countries)[number];
export declare const timeZones: Record<Country, string>;
/** A visitor's country. `ph` must be a whole label after a dot, so `a.pharma.in` is India. */
export declare function getCountryFromHostname(hostname: string): Country;

/** The kinds of user. Each page, link and call declares which of them it is for. */
export declare const audiences: readonly ["visitor", "incomplete", "awaiting", "vet", "admin"];
/**
 * `incomplete` has verified an address but sent no profile; `awaiting` has sent one that no admin
 * has approved; `vet` is approved.
 */
export type Audience = (typeof audiences)[number];
/** Everyone with a login. */
export declare const signedInAudiences: readonly ["incomplete", "awaiting", "vet", "admin"];
/** The values of a call's `audience`, each with the audiences that it allows. */
export declare const callAudiences: Record<string, ("visitor" | "incomplete" | "awaiting" | "vet" | "admin")[]>;
/** Who may make a call. */
export type CallAudience = keyof typeof callAudiences;

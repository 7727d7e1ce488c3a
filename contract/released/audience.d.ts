/** Who is at the browser. Screens, links and calls are each declared for some of these. */
export declare const audiences: readonly ["visitor", "incomplete", "awaiting", "vet", "admin"];
/**
 * `incomplete` has verified an address but sent no profile; `awaiting` has sent one that no admin
 * has approved; `vet` is approved.
 */
export type Audience = (typeof audiences)[number];
/** Everyone with a login. */
export declare const signedIn: readonly ["incomplete", "awaiting", "vet", "admin"];
/** The names by which a call declares who may make it. */
export declare const callers: Record<string, ("visitor" | "incomplete" | "awaiting" | "vet" | "admin")[]>;
/** Who may make a call. */
export type Callers = keyof typeof callers;

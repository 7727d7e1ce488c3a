/** The kinds of user. Each page, link and call declares which of them it is for. */
export const audiences = ['visitor', 'incomplete', 'awaiting', 'vet', 'admin'] as const;

/**
 * `incomplete` has verified an address but sent no profile; `awaiting` has sent one that no admin
 * has approved; `vet` is approved.
 */
export type Audience = (typeof audiences)[number];

/** Everyone with a login. */
export const signedInAudiences = ['incomplete', 'awaiting', 'vet', 'admin'] as const;

/** The values of a call's `audience`, each with the audiences that it allows. */
export const callAudiences = {
  public: audiences,
  'signed-in': signedInAudiences,
  vet: ['vet'],
  admin: ['admin'],
  'vet-or-admin': ['vet', 'admin'],
  /** Also allows a module's team, which authenticates with a release token instead of a login. */
  'admin-or-team': ['admin'],
} as const satisfies Record<string, readonly Audience[]>;

/** Who may make a call. */
export type CallAudience = keyof typeof callAudiences;

/** Who is at the browser. Screens, links and calls are each declared for some of these. */
export const audiences = ['visitor', 'incomplete', 'awaiting', 'vet', 'admin'] as const;

/**
 * `incomplete` has verified an address but sent no profile; `awaiting` has sent one that no admin
 * has approved; `vet` is approved.
 */
export type Audience = (typeof audiences)[number];

/** Everyone with a login. */
export const signedIn = ['incomplete', 'awaiting', 'vet', 'admin'] as const;

/** The names by which a call declares who may make it. */
export const callers = {
  public: audiences,
  'signed-in': signedIn,
  vet: ['vet'],
  admin: ['admin'],
  'vet-or-admin': ['vet', 'admin'],
  /** Also a module's team, by a release token, which is no one's login. */
  'admin-or-team': ['admin'],
} as const satisfies Record<string, readonly Audience[]>;

/** Who may make a call. */
export type Callers = keyof typeof callers;

/** The kinds of admin. All three have the audience `admin`. */
export const roles = ['master', 'admin', 'speaker'] as const;

export type Role = (typeof roles)[number];

export const roleLabels: Record<Role, string> = {
  master: 'Master admin',
  admin: 'Admin',
  speaker: 'Speaker',
};

const speakerPermissions = [
  /** See courses and webinars, with their totals. */
  'content.view',
  /** Edit a course or webinar. A speaker may do so only while it is a draft. */
  'content.edit',
  /** Read queries and reply to them. */
  'queries.reply',
] as const;

const adminPermissions = [
  ...speakerPermissions,
  /** Create, publish and delete content, assign its speakers, and keep the library. */
  'content.manage',
  /** Make queries public or private, archive them and delete them. */
  'queries.manage',
  /** See and change vets' details, attendance and certificates. */
  'vets.manage',
  /** See the dashboard and the audit log. */
  'reports.view',
  'announcements.send',
] as const;

export const permissions = [
  ...adminPermissions,
  /** Invite and remove admins, and change their roles. */
  'admins.manage',
  /** Change what applies to the whole portal, and see failed mail. */
  'settings.manage',
  'releases.manage',
] as const;

/**
 * Something that an admin may do. It covers only what is in their countries or, for a speaker, what
 * is assigned to them.
 */
export type Permission = (typeof permissions)[number];

export const rolePermissions: Record<Role, readonly Permission[]> = {
  master: permissions,
  admin: adminPermissions,
  speaker: speakerPermissions,
};

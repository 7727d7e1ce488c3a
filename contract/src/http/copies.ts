/** Ends the title of a copied course or webinar, until an admin changes it. */
export const copyTitleSuffix = ' (copy)';

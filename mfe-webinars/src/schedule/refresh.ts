/** How often an open page looks for an admin's corrections, in milliseconds. */
export const refreshInterval = 15_000;

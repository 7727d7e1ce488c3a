/** How often an open page polls for an admin's corrections, in milliseconds. */
export const refreshInterval = 15_000;

/** The entry of `orders` that an address names, if any. */
export const findOrder = <Order extends string>(
  orders: readonly Order[],
  sort: unknown,
): Order | undefined => orders.find((order) => order === sort);

/** The orders of courses and of articles. */
export const contentOrders = ['newest', 'rating', 'shortest', 'longest'] as const;

/** One of `contentOrders`. */
export type ContentOrder = (typeof contentOrders)[number];

/** The orders of webinars, which have no rating. By default they are in order of their time. */
export const webinarOrders = ['newest', 'shortest', 'longest'] as const;

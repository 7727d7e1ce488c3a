import { inTransaction } from './transactions';

const db = { transaction: (work) => work() };
const createFailingWork = (code, times) => {
  let attempts = 0;
  return async () => {
    if (++attempts <= times) throw Object.assign(new Error('Failed'), { code });
    return attempts;
  };
};

test('a transaction is retried a limited number of times, and only after a deadlock', async () => {
  expect(await inTransaction(db, createFailingWork('40P01', 2))).toBe(3);
  await expect(inTransaction(db, createFailingWork('40P01', 5))).rejects.toThrow('Failed');
  await expect(inTransaction(db, createFailingWork('23505', 1))).rejects.toThrow('Failed');
});

import { deferFormat } from '../host/placeholders';

/** "1 CPD credit", "1.5 CPD credits". */
export function formatCredit(amount: number): string {
  return deferFormat(amount, 'credit') ?? `${amount} CPD ${amount === 1 ? 'credit' : 'credits'}`;
}

/** An average number of stars: "4.0". */
export function formatRating(average: number): string {
  return deferFormat(average, 'rating') ?? average.toFixed(1);
}

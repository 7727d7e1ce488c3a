/** The choices of the course list's Length filter, as seconds above the first and up to the second. */
export const lengthRanges = {
  'Up to 15 min': [-1, 15 * 60],
  '15 to 30 min': [15 * 60, 30 * 60],
  '30 min to 1 h': [30 * 60, 60 * 60],
  'Over 1 h': [60 * 60, null],
} as const;

/** Likewise for the Credit filter. */
export const creditRanges = {
  'No credit': [-1, 0],
  'Up to 1 credit': [0, 1],
  'Over 1 credit': [1, null],
} as const;

export const lengthChoices = Object.keys(lengthRanges) as (keyof typeof lengthRanges)[];
export const creditChoices = Object.keys(creditRanges) as (keyof typeof creditRanges)[];

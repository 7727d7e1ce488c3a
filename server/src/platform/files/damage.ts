import { Refusal } from '../refusal';

/** For a file of the right type that cannot be read to its end. */
export function damaged(what: string): Refusal {
  return new Refusal(
    400,
    `This ${what} is cut off or damaged. Save or download it again, then upload the new copy.`,
  );
}

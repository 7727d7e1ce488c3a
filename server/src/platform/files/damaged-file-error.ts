import { AppError, ValidationError } from '../errors';

/** For a file of the right type that cannot be read to its end. */
export function createDamagedFileError(label: string): AppError {
  return new ValidationError(
    `This ${label} is cut off or damaged. Save or download it again, then upload the new copy.`,
  );
}

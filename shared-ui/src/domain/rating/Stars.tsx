import { Star } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import styles from './Rating.module.css';

const scores = [1, 2, 3, 4, 5];

/** A read-only average rating. 0 or null means that no one has rated yet. */
export function Stars({ value }: { value: number | null }): ReactNode {
  const row = scores.map((score) => <Star key={score} size={16} />);
  return (
    <span
      className={styles.stars}
      role="img"
      aria-label={value ? `Rated ${value.toFixed(1)} out of 5` : 'Not rated yet'}
    >
      <span className={styles.track}>
        {row}
        <span style={{ width: `${(value ?? 0) * 20}%` }}>{row}</span>
      </span>
      {value ? value.toFixed(1) : 'Not rated yet'}
    </span>
  );
}

interface InputProps {
  label: string;
  value: number | null;
  onChange: (score: number) => void;
}

export function RatingInput({ label, value, onChange }: InputProps): ReactNode {
  const name = useId();
  return (
    <fieldset className={styles.input}>
      <legend>{label}</legend>
      {scores.map((score) => (
        <label key={score} data-filled={score <= (value ?? 0)}>
          <input
            type="radio"
            name={name}
            aria-label={score === 1 ? '1 star' : `${score} stars`}
            checked={score === value}
            onChange={() => {
              onChange(score);
            }}
          />
          <Star size={26} />
        </label>
      ))}
    </fieldset>
  );
}

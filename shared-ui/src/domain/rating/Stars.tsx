import { formatRating } from '@vetportal/contract/numbers';
import { When } from '@vetportal/module-kit/prerender';
import { Star } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import styles from './Rating.module.css';

const scores = [1, 2, 3, 4, 5];

interface StarRowProps {
  average: number;
  label: string;
  text?: string;
}

/** A read-only average rating. 0 or null means that no one has rated yet. */
export function Stars({ value }: { value: number | null }): ReactNode {
  return (
    <When value={value} otherwise={<StarRow average={0} label="Not rated yet" />}>
      {(average) => {
        const text = formatRating(average);
        return <StarRow average={average} label={`Rated ${text} out of 5`} text={text} />;
      }}
    </When>
  );
}

function StarRow({ average, label, text = label }: StarRowProps): ReactNode {
  return (
    <span className={styles.stars} role="img" aria-label={label}>
      <span className={styles.track} style={{ backgroundSize: `calc(${average} * 20%)` }} />
      {text}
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

import {
  defaultBrandColors,
  describeLowContrast,
  getBrandColors,
  isColor,
  normaliseColor,
} from '@vetportal/contract/brand-colors';
import { Input, Field, useField } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';
import styles from './Branding.module.css';

/** A colour that can be typed or picked, with samples of it and of its shades. */
export function ColorField({ name, label }: { name: string; label: string }): ReactNode {
  const [field, , { setValue }] = useField<string>(name);
  const typed = normaliseColor(field.value);
  const color = isColor(typed) ? typed : defaultBrandColors.primary;
  const { primary, primaryDeep, primarySoft } = getBrandColors(color);
  return (
    <>
      <Field
        name={name}
        label={label}
        hint="For buttons, links and headings. Leave it empty for the default."
        immediateError={describeLowContrast(color)}
      >
        {(control) => (
          <div className={styles.color}>
            <input
              type="color"
              aria-label="Pick a colour"
              value={color}
              onChange={({ target }) => void setValue(target.value)}
            />
            <Input
              {...control}
              {...field}
              placeholder={defaultBrandColors.primary}
              spellCheck={false}
            />
          </div>
        )}
      </Field>
      <div className={styles.samples} aria-hidden>
        <span style={{ background: primary }}>Button</span>
        <span style={{ background: primaryDeep }}>Banner</span>
        <span style={{ background: primarySoft, color: primary }}>Label</span>
      </div>
    </>
  );
}

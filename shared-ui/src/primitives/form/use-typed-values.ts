import { useIsHydrated } from '@vetportal/module-kit/prerender';
import { useLayoutEffect, type RefObject } from 'react';

/** Takes over the text that was typed into a prerendered form before its script arrived. */
export function useTypedValues(
  form: RefObject<HTMLFormElement | null>,
  setValue: (name: string, value: string, shouldValidate: boolean) => unknown,
): void {
  const isHydrated = useIsHydrated();
  useLayoutEffect(() => {
    if (isHydrated) return;
    const fields = form.current?.querySelectorAll<HTMLInputElement>('input[name], textarea[name]');
    fields?.forEach(({ name, value, defaultValue }) => {
      if (value !== defaultValue) setValue(name, value, false);
    });
  }, [isHydrated, form, setValue]);
}

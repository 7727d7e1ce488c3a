// A prerendered page's choices and loops. In a browser they are a plain `if` and `map`. In the
// build, where the data is not known yet, they mark a block for the portal to decide or repeat.
import { placeholderPaths, toMarkText } from '@vetportal/contract/placeholders';
import { Fragment, type Key, type ReactNode } from 'react';

interface WhenProps<Value> {
  value: Value;
  equals?: string;
  otherwise?: ReactNode;
  children: ReactNode | ((value: NonNullable<Value>) => ReactNode);
}

/** Shows its children if `value` is `equals`, or without that if it is neither empty nor zero. */
export function When<Value>({ value, equals, otherwise, children }: WhenProps<Value>): ReactNode {
  const renderBody = () =>
    typeof children === 'function' ? children(value as NonNullable<Value>) : children;
  const path = placeholderPaths.get(value);
  if (path) {
    const marks = [{ when: path, equals }, 'otherwise', 'end'] as const;
    const [start, middle, end] = marks.map(toMarkText);
    return (
      <>
        {start}
        {renderBody()}
        {middle}
        {otherwise}
        {end}
      </>
    );
  }
  const isPresent = Array.isArray(value) ? value.length > 0 : Boolean(value);
  return (equals === undefined ? isPresent : value === equals) ? renderBody() : otherwise;
}

interface EachProps<Item> {
  of: readonly Item[];
  limit?: number;
  /** React's key, for items that contain state and can move. Defaults to the index. */
  getKey?: (item: Item) => Key;
  children: (item: Item) => ReactNode;
}

/** Shows its children for each item of a list, or for the first `limit` items. */
export function Each<Item>({ of: list, limit, getKey, children }: EachProps<Item>): ReactNode {
  const path = placeholderPaths.get(list);
  return (
    <>
      {path && toMarkText({ each: path, limit })}
      {list.slice(0, limit).map((item, index) => (
        <Fragment key={getKey?.(item) ?? index}>{children(item)}</Fragment>
      ))}
      {path && toMarkText('end')}
    </>
  );
}

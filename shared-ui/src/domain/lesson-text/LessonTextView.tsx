import type { LessonText } from '@vetportal/contract/text-lessons';
import { useMemo, type ReactNode } from 'react';
import styles from './LessonText.module.css';

/** Styles a lesson's text, so that an editor can show it as vets will see it. */
export const lessonTextClass: string = styles.text ?? '';

type Content = Pick<LessonText, 'html' | 'pictures'>;

function parse({ html, pictures }: Content): HTMLElement {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  for (const image of body.querySelectorAll('img')) {
    const picture = pictures.find(({ picture_id }) => picture_id === image.dataset.picture);
    if (picture) image.src = picture.sas_file_path;
  }
  return body;
}

/** A lesson's HTML with the addresses of its pictures. */
export const toShownHtml = (text: Content): string => parse(text).innerHTML;

/** Shows a text lesson. Its HTML has been sanitised by the server. */
export function LessonTextView({ text }: { text: LessonText }): ReactNode {
  const html = useMemo(() => {
    const body = parse(text);
    for (const link of body.querySelectorAll('a'))
      Object.assign(link, { target: '_blank', rel: 'noreferrer' });
    for (const table of body.querySelectorAll('table')) {
      // A wide table scrolls sideways, by keyboard too.
      const scroller = Object.assign(document.createElement('div'), {
        tabIndex: 0,
        className: styles.scroller,
      });
      table.replaceWith(scroller);
      scroller.append(table);
    }
    return { __html: body.innerHTML };
  }, [text]);
  return <div className={styles.text} dangerouslySetInnerHTML={html} />;
}

import { Image } from '@tiptap/extension-image';
import { TableKit } from '@tiptap/extension-table';
import { EditorContent, useEditor } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import type { LessonText } from '@vetportal/contract/text-lessons';
import { Field, useField } from '@vetportal/shared-ui/form';
import { lessonTextClass, toShownHtml } from '@vetportal/shared-ui/lesson-text';
import { Notice } from '@vetportal/shared-ui/page';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { PictureDialog } from './PictureDialog';
import styles from './TextEditor.module.css';
import { Toolbar } from './Toolbar';

/** Only the lesson's own pictures, which `data-picture` names. One from the web is not pasted. */
const LessonPicture = Image.extend({
  parseHTML: () => [{ tag: 'img[data-picture]' }],
  addInputRules: () => [],
  addAttributes() {
    return { ...this.parent?.(), 'data-picture': { default: null } };
  },
});

const extensions = [
  StarterKit.configure({
    heading: { levels: [1, 2, 3] },
    code: false,
    codeBlock: false,
    link: { openOnClick: false },
    trailingNode: false,
  }),
  TableKit,
  LessonPicture,
];

interface Props {
  savedPictures: LessonText['pictures'];
  /** The pictures added here, by the name of their file part. */
  newPictures: Map<string, File>;
}

/** Edits the form's `html`. */
export function RichTextField({ savedPictures, newPictures }: Props): ReactNode {
  const [{ value }, , { setValue }] = useField<string>('html');
  const toContent = () => toShownHtml({ html: value, pictures: savedPictures });
  const [content] = useState(toContent);
  const editedHtml = useRef(value);
  const [addingPicture, setAddingPicture] = useState(false);
  const [hasDroppedPictures, setHasDroppedPictures] = useState(false);
  const editor = useEditor({
    extensions,
    content,
    // The Content Security Policy forbids the style element that it would add.
    injectCSS: false,
    editorProps: {
      attributes: {
        class: `${lessonTextClass} ${styles.editor}`,
        role: 'textbox',
        'aria-label': 'Text',
        'aria-multiline': 'true',
      },
      handlePaste(_, { clipboardData }) {
        const html = clipboardData?.getData('text/html') ?? '';
        setHasDroppedPictures(
          /<img(?![^>]*data-picture)/i.test(html) ||
            (!html && Boolean(clipboardData?.files.length)),
        );
      },
    },
    onUpdate({ editor: edited }) {
      editedHtml.current = edited.isEmpty ? '' : edited.getHTML();
      void setValue(editedHtml.current);
    },
  });

  // Another admin's edit replaces a text that has not been touched here.
  const showValue = useEffectEvent(() => {
    if (value === editedHtml.current) return;
    editedHtml.current = value;
    editor.commands.setContent(toContent(), { emitUpdate: false });
  });
  useEffect(() => showValue(), [value]);

  function addPicture(file: File, alt: string): void {
    const name = `picture-${newPictures.size + 1}`;
    newPictures.set(name, file);
    const attrs = { src: URL.createObjectURL(file), alt, 'data-picture': name };
    editor
      .chain()
      .insertContent([{ type: 'image', attrs }, { type: 'paragraph' }])
      .run();
    setHasDroppedPictures(false);
  }

  return (
    <>
      <Field
        name="html"
        label="Text"
        layout="group"
        hint="Text pasted from Word or the web keeps its headings, lists and tables."
      >
        {() => (
          <div className={styles.frame}>
            <Toolbar editor={editor} onPicture={() => setAddingPicture(true)} />
            <EditorContent editor={editor} />
          </div>
        )}
      </Field>
      {hasDroppedPictures && (
        <Notice tone="warning">Pictures cannot be pasted. Add each with the Picture button.</Notice>
      )}
      {addingPicture && (
        <PictureDialog onAdd={addPicture} onClose={() => setAddingPicture(false)} />
      )}
    </>
  );
}

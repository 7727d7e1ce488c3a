import { useEditorState, type ChainedCommands, type Editor } from '@tiptap/react';
import { Button } from '@vetportal/shared-ui/button';
import {
  Bold,
  Heading2,
  Heading3,
  ImagePlus,
  Italic,
  List,
  ListOrdered,
  Quote,
  Table,
  Undo2,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './TextEditor.module.css';

type Command = (chain: ChainedCommands) => ChainedCommands;

const formats: [
  label: string,
  icon: LucideIcon,
  command: Command,
  name?: string,
  attributes?: object,
][] = [
  ['Heading', Heading2, (chain) => chain.toggleHeading({ level: 2 }), 'heading', { level: 2 }],
  ['Subheading', Heading3, (chain) => chain.toggleHeading({ level: 3 }), 'heading', { level: 3 }],
  ['Bold', Bold, (chain) => chain.toggleBold(), 'bold'],
  ['Italic', Italic, (chain) => chain.toggleItalic(), 'italic'],
  ['Bulleted list', List, (chain) => chain.toggleBulletList(), 'bulletList'],
  ['Numbered list', ListOrdered, (chain) => chain.toggleOrderedList(), 'orderedList'],
  ['Key point', Quote, (chain) => chain.toggleBlockquote(), 'blockquote'],
  ['Table', Table, (chain) => chain.insertTable({ rows: 3, cols: 3, withHeaderRow: true })],
  ['Undo', Undo2, (chain) => chain.undo()],
];

const tableCommands: Record<string, Command> = {
  'Add row': (chain) => chain.addRowAfter(),
  'Add column': (chain) => chain.addColumnAfter(),
  'Delete row': (chain) => chain.deleteRow(),
  'Delete column': (chain) => chain.deleteColumn(),
  'Delete table': (chain) => chain.deleteTable(),
};

export function Toolbar({
  editor,
  onPicture,
}: {
  editor: Editor;
  onPicture: () => void;
}): ReactNode {
  const { active, isInTable } = useEditorState({
    editor,
    selector: () => ({
      active: formats.map(([, , , name, attributes]) =>
        name ? editor.isActive(name, attributes) : undefined,
      ),
      isInTable: editor.isActive('table'),
    }),
  });
  const run = (command: Command) => command(editor.chain().focus()).run();
  return (
    <div className={styles.toolbar} role="group" aria-label="Formatting">
      {formats.map(([label, Icon, command], index) => (
        <Button
          key={label}
          title={label}
          aria-label={label}
          aria-pressed={active[index]}
          color={active[index] ? 'primary' : 'default'}
          variant={active[index] ? 'filled' : 'text'}
          icon={<Icon size={18} />}
          onClick={() => run(command)}
        />
      ))}
      <Button type="text" icon={<ImagePlus size={18} />} onClick={onPicture}>
        Picture
      </Button>
      {isInTable && (
        <div>
          {Object.entries(tableCommands).map(([label, command]) => (
            <Button key={label} size="small" type="text" onClick={() => run(command)}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

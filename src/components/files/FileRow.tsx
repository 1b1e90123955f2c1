import { clsx } from 'clsx';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';
import { withoutEnding } from '../../formats/ruleSet/words';
import { withOperations } from '../../store/tree/onDemand';
import type { Row } from '../../store/tree/rows';
import { useTree } from '../../store/tree/treeState';
import { ChangedDot } from '../controls/ChangedDot';
import { TextInput } from '../controls/Fields';
import { FILE_ICONS, type ShownKind } from './fileKinds';

/** In CSS pixels. */
const INDENT = 12;

function NameField({ row: { path, name, isFolder } }: { row: Row }): ReactNode {
  const ref = useRef<HTMLInputElement>(null);
  useEffect(() => {
    ref.current?.focus({ preventScroll: true });
    ref.current?.setSelectionRange(0, (isFolder ? name : withoutEnding(name)).length);
  }, [name, isFolder]);
  return (
    <span
      className="spacer"
      onBlur={() => useTree.setState({ renaming: undefined })}
      onClick={(event) => event.stopPropagation()}
      onContextMenu={(event) => event.stopPropagation()}
      onKeyDown={(event) => {
        event.stopPropagation();
        if (['Enter', 'Escape'].includes(event.key) && !event.nativeEvent.isComposing)
          event.currentTarget.closest<HTMLElement>('[role=tree]')?.focus();
      }}
    >
      <TextInput
        ref={ref}
        aria-label="File name"
        value={name}
        onCommit={(text) => text.trim() && withOperations(({ renameFile }) => renameFile(path, text.trim()))}
      />
    </span>
  );
}

interface Props extends ComponentProps<'div'> {
  readonly row: Row;
  readonly kind: ShownKind;
  readonly isChanged: boolean;
  readonly isRenaming: boolean;
}

export function FileRow({ row, kind, isChanged, isRenaming, className, style, ...rest }: Props): ReactNode {
  const { path, name, depth, isFolder, isOpen } = row;
  const Icon = isFolder ? (isOpen ? ChevronDown : ChevronRight) : FILE_ICONS[kind];
  return (
    <div
      role="treeitem"
      aria-label={name}
      aria-description={[isFolder ? 'folder' : kind, isChanged && 'changed'].filter(Boolean).join(', ')}
      aria-level={depth + 1}
      aria-posinset={row.place}
      aria-setsize={row.siblings}
      aria-expanded={isFolder ? isOpen : undefined}
      title={path}
      className={clsx('row', className)}
      style={{ ...style, paddingLeft: depth * INDENT }}
      {...rest}
    >
      <span className="row-name">
        <Icon size={14} className="muted" />
        {isRenaming ? <NameField row={row} /> : <span className="clipped">{name}</span>}
      </span>
      {isChanged && !isRenaming && <ChangedDot />}
    </div>
  );
}

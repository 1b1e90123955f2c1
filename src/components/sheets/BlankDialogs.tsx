import '../tilesets/tilesetDialogs.css';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { Refusal } from '../../edit/refusal';
import { FormatError } from '../../formats';
import type { Size } from '../../level/geometry/plane';
import type { Wearer } from '../../project/looks';
import { likelyWearer } from '../../store/characters/wearers';
import { addBlankCharacter, addBlankSheet, LARGEST_BLANK_TILE } from '../../store/sheets/blank';
import { getState, levelOf, useStore } from '../../store/store';
import { WearerField } from '../characters/WearerField';
import { NameField } from '../controls/NameField';
import { Modal } from '../dialogs/Modal';
import { CountField } from '../level/LevelForm';
import { FormActions } from '../tilesets/FormActions';

interface Props {
  readonly title: string;
  readonly name: string;
  readonly part: 'Tile' | 'Frame';
  readonly size: Size;
  readonly onCreate: (name: string, size: Size) => void;
  readonly children: ReactNode;
}

const isSide = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= LARGEST_BLANK_TILE;

function BlankForm({ title, part, onCreate, children, ...first }: Props): ReactNode {
  const [typedName, setName] = useState<string>();
  const [width, setWidth] = useState(String(first.size.width));
  const [height, setHeight] = useState(String(first.size.height));
  const [refusal, setRefusal] = useState<string>();
  const [name, size] = [typedName ?? first.name, { width: Number(width), height: Number(height) }];
  const fault =
    isSide(size.width) && isSide(size.height)
      ? undefined
      : `A ${part.toLowerCase()} has from 1 to ${LARGEST_BLANK_TILE} whole pixels a side.`;
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      onCreate(name.trim(), size);
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof FormatError)) throw error;
      setRefusal(error.message);
    }
  }
  return (
    <Modal title={title} width={400}>
      <form className="form" noValidate onSubmit={onSubmit}>
        <NameField name={name} onChange={setName} />
        <div className="columns">
          <CountField label={`${part} width (px)`} text={width} onChange={setWidth} />
          <CountField label={`${part} height (px)`} text={height} onChange={setHeight} />
        </div>
        {children}
        {(fault ?? refusal) && (
          <p className="form-error" role="alert">
            {fault ?? refusal}
          </p>
        )}
        <FormActions submit="Start drawing" disabled={!!fault || name.trim() === ''} />
      </form>
    </Modal>
  );
}

export function BlankSheetDialog(): ReactNode {
  const { tileWidth: width, tileHeight: height } = levelOf(getState());
  return (
    <BlankForm
      title="New blank sheet"
      name="My tiles"
      part="Tile"
      size={{ width, height }}
      onCreate={addBlankSheet}
    >
      <p className="muted">It starts with 32 clear tiles, and gets more rows when you need them.</p>
    </BlankForm>
  );
}

export function BlankCharacterDialog(given: { wearer?: Wearer }): ReactNode {
  const level = useStore(({ desk }) => desk.settled);
  const [wearer, setWearer] = useState(() => given.wearer ?? likelyWearer(getState()));
  const side = Math.min(level.tileWidth, level.tileHeight);
  return (
    <BlankForm
      title="New blank character"
      name={'className' in wearer ? wearer.className.replace(/^player$/i, 'Hero') : 'Character'}
      part="Frame"
      size={{ width: side, height: side }}
      onCreate={(name, size) => addBlankCharacter(name, size, wearer)}
    >
      <WearerField level={level} wearer={wearer} onChange={setWearer} />
      <p className="muted">Draw it facing right. It is mirrored when it goes left.</p>
    </BlankForm>
  );
}

import './tilesetDialogs.css';
import { type ReactNode, type SubmitEvent, useMemo, useState } from 'react';
import { FormatError, orFormatError, readImage } from '../../formats';
import { IMAGE_TYPES } from '../../formats/fileKind';
import type { LevelImage } from '../../level/image';
import { tilesetImages } from '../../level/images';
import { memoize } from '../../level/memoize';
import { isCollection } from '../../level/tileset';
import { counted } from '../../level/wording';
import { byName, currentFiles, type Files, folded, kindOf } from '../../project/project';
import { pickFiles } from '../../storage/disk/pickers';
import { openPicked } from '../../store/import/importing';
import type { DialogSubjects } from '../../store/shell/dialogs';
import { closeDialog, showDialog, whileBusy } from '../../store/shell/shell';
import { getState, levelOf, useStore } from '../../store/store';
import { addToCollection, makeCollection, pathForCollection } from '../../store/tilesets/collections';
import { Dropdown, Field } from '../controls/Fields';
import { Modal } from '../dialogs/Modal';
import { FormActions } from './FormActions';
import { ImageList } from './ImageList';

const NEW = 'new';

const inOrder = (images: readonly LevelImage[]): LevelImage[] =>
  images.toSorted((a, b) => byName(a.path ?? '', b.path ?? ''));

const imagesAmong = memoize((files: Files): LevelImage[] =>
  inOrder(
    [...files].flatMap(([path, bytes]) => {
      const image = kindOf(path, bytes) === 'image' ? orFormatError(() => readImage(path, bytes)) : undefined;
      return image && !(image instanceof FormatError) ? image : [];
    }),
  ),
);

/** Makes a collection or adds to one. The `images` that were dropped or picked start ticked, and the project's do not. */
export function CollectionDialog({ images, firstGid }: DialogSubjects['collection']): ReactNode {
  const collections = useStore((state) => levelOf(state).tilesets).filter(({ tileset }) =>
    isCollection(tileset),
  );
  const [files] = useState(() => currentFiles(getState().project));
  const [destination, setDestination] = useState(String(firstGid ?? NEW));
  const [name, setName] = useState('images');
  const [filter, setFilter] = useState('');
  const [ticks, setTicks] = useState<ReadonlyMap<LevelImage, boolean>>(new Map());
  const path = useStore((state) => pathForCollection(state, name.trim()));
  const target = collections.find((use) => String(use.firstGid) === destination);
  const tileset = target?.tileset;
  const given = useMemo(() => new Set(inOrder(images)), [images]);
  const taken = new Set(tileset && tilesetImages(tileset).map(({ bytes }) => bytes));
  const all = [...given, ...imagesAmong(files).filter(({ bytes }) => !taken.has(bytes))];
  const shown = filter ? all.filter((image) => folded(image.path ?? '').includes(folded(filter))) : all;
  const isChosen = (image: LevelImage): boolean => ticks.get(image) ?? given.has(image);
  const tick = (some: readonly LevelImage[], on: boolean): void =>
    setTicks(new Map([...ticks, ...some.map((image) => [image, on] as const)]));
  const chosen = all.filter(isChosen);
  const areAllChosen = shown.length > 0 && shown.every(isChosen);

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    closeDialog();
    void whileBusy('Adding the images', () =>
      target ? addToCollection(target.firstGid, chosen) : makeCollection(name.trim(), chosen),
    );
  }
  const options = Object.fromEntries(collections.map((use) => [use.firstGid, use.tileset.name || 'Unnamed']));
  return (
    <Modal title="Image collection" width={560}>
      <form className="form" onSubmit={onSubmit}>
        {collections.length > 0 && (
          <Dropdown
            label="Add to"
            value={target ? destination : NEW}
            options={{ ...options, [NEW]: 'A new collection' }}
            onChange={setDestination}
          />
        )}
        {!target && (
          <Field label="Name">
            <input
              className="input"
              value={name}
              onFocus={({ target: input }) => input.select()}
              onChange={({ target: input }) => setName(input.value)}
            />
          </Field>
        )}
        <div className="image-bar">
          <input
            type="search"
            className="input"
            aria-label="Filter images"
            placeholder="Filter by name or folder"
            value={filter}
            data-takes-escape={filter !== ''}
            onKeyDown={({ key }) => key === 'Escape' && setFilter('')}
            onChange={({ target: input }) => setFilter(input.value)}
          />
          <button
            type="button"
            className="button"
            disabled={shown.length === 0}
            onClick={() => tick(shown, !areAllChosen)}
          >
            {areAllChosen ? 'Untick' : 'Tick'} these {shown.length.toLocaleString('en')}
          </button>
          <button
            type="button"
            className="button"
            onClick={() => void openPicked(pickFiles({ multiple: true, accept: IMAGE_TYPES }))}
          >
            Choose files…
          </button>
        </div>
        <ImageList
          key={filter}
          images={shown}
          isChosen={isChosen}
          onChoose={(image, on) => tick([image], on)}
        />
        <p className="muted">
          Each ticked image becomes one tile{!target && ` of ${path}`}. Drop more here, or tick the project’s
          own.
        </p>
        <FormActions
          submit={`Add ${counted(chosen.length, 'image')}`}
          disabled={chosen.length === 0 || (!target && name.trim() === '')}
        >
          {images.length > 0 && (
            <button type="button" className="button" onClick={() => showDialog('slice', { images })}>
              Slice as sheets instead
            </button>
          )}
        </FormActions>
      </form>
    </Modal>
  );
}

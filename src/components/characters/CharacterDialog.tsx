import './characters.css';
import { ImagePlus, Pencil } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import type { Draft } from '../../edit/characters/guess';
import { Refusal } from '../../edit/refusal';
import { FormatError } from '../../formats';
import { useArtVersion } from '../../hooks/useArtVersion';
import { IMAGE_TYPES } from '../../formats/fileKind';
import { lookIn } from '../../level/characters/lookProperty';
import type { PoseName } from '../../level/characters/poses';
import type { LevelImage } from '../../level/image';
import type { Level } from '../../level/level';
import { fileName, type ProjectPath } from '../../level/paths';
import { tilesetAt } from '../../project/documents';
import type { Wearer } from '../../project/looks';
import { pickFiles } from '../../storage/disk/pickers';
import { setLook, wornBy } from '../../store/characters/looks';
import { likelyWearer } from '../../store/characters/wearers';
import { openPicked } from '../../store/import/importing';
import { closeDialog, showDialog } from '../../store/shell/shell';
import { openPixelEditor } from '../../store/pixels/pixelEditor';
import { getState, useStore } from '../../store/store';
import { Modal } from '../dialogs/Modal';
import { FormActions } from '../tilesets/FormActions';
import { PoseEditor } from './PoseEditor';
import { SheetFields } from './SheetFields';
import { useAseprite } from './useAseprite';
import { cutFault, sheetOf, useDraft } from './useDraft';
import { WearerField } from './WearerField';

/** An image that arrives while this dialog is open comes to it. */
const pickSheet = (): void => void openPicked(pickFiles({ accept: IMAGE_TYPES }));

function firstWearer({ types }: Level, path?: ProjectPath): Wearer {
  const type = [...types.values()].find(
    (each) => path && each.kind === 'class' && lookIn(each.members) === path,
  );
  return type ? { className: type.name } : likelyWearer(getState());
}

/** Makes a character of a new sprite sheet, or edits the one at `path`, or else the one that is worn. */
export function CharacterDialog({ image, path }: { image?: LevelImage; path?: ProjectPath }): ReactNode {
  const level = useStore(({ desk }) => desk.settled);
  const [wearer, setWearer] = useState(() => firstWearer(level, path));
  const [refusal, setRefusal] = useState<string>();
  const atPath = useStore(({ project }) => (path === undefined ? undefined : tilesetAt(project, path)));
  useArtVersion();
  const worn = wornBy(level, wearer);
  const cell = Math.min(level.tileWidth, level.tileHeight);
  const { draft, sheet, change, isChanged, isGuessing, failure } = useDraft(image, atPath ?? worn, cell);
  const aseprite = useAseprite(image, draft?.tileset);
  const fault = draft && cutFault(draft.tileset);
  const isReady = !!draft && !fault && !isGuessing && draft.poses.size > 0;

  const keptPath = isChanged ? undefined : draft?.tileset.path;

  function apply(look?: Draft, then = closeDialog): void {
    try {
      setLook(wearer, look, aseprite.file);
      then();
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof FormatError)) throw error;
      setRefusal(error.message);
    }
  }
  function draw(pose: PoseName): void {
    function open(path = wornBy(getState().desk.settled, wearer)?.path): void {
      if (path !== undefined) openPixelEditor({ kind: 'character', tileset: { path }, pose });
    }
    if (keptPath !== undefined) open(keptPath);
    else if (isReady) apply(draft, open);
  }
  function submitted(event: SubmitEvent): void {
    event.preventDefault();
    if (isReady) apply(draft);
  }
  const file = draft?.tileset.path ?? (image ?? sheetOf(draft?.tileset))?.path;
  const invitation = isGuessing ? 'Looking at the sheet…' : 'Choose a sprite sheet, or drop one here';
  return (
    <Modal title={file ? `Character: ${fileName(file)}` : 'Character'} width={draft ? 1060 : 460}>
      <form className={draft ? 'character' : 'form'} aria-busy={isGuessing} noValidate onSubmit={submitted}>
        <div className="form character-fields">
          <WearerField level={level} wearer={wearer} onChange={setWearer} />
          {draft && (
            <SheetFields
              draft={draft}
              sheet={aseprite.file ? undefined : sheet}
              cell={cell}
              onChange={change}
            />
          )}
          {draft && aseprite.file && (
            <p className="muted">
              It follows {fileName(aseprite.file.path)}: its frames, tags and durations.
            </p>
          )}
          <button type="button" className={draft ? 'button' : 'button character-drop'} onClick={pickSheet}>
            <ImagePlus size={draft ? 14 : 28} />
            {draft ? 'Another sheet…' : invitation}
          </button>
          {!image && (
            <button type="button" className="button" onClick={() => showDialog('blankCharacter', { wearer })}>
              <Pencil size={14} /> Blank character…
            </button>
          )}
        </div>
        {draft && (
          <PoseEditor
            draft={draft}
            cell={cell}
            animations={aseprite.animations}
            fault={fault}
            onChange={change}
            isKept={keptPath !== undefined}
            onDraw={draw}
          />
        )}
        <FormActions submit="Use this character" disabled={!isReady}>
          {worn && (
            <button type="button" className="button" onClick={() => apply()}>
              Remove the look
            </button>
          )}
          <p className="form-error spacer" role="alert">
            {refusal ?? failure}
          </p>
        </FormActions>
      </form>
    </Modal>
  );
}

import { type ReactNode, useEffect, useRef } from 'react';
import { FormatError, orFormatError, readImage, readTileset } from '../../formats';
import { readRuleSet } from '../../formats/ruleSet/read';
import { posesOf } from '../../level/characters/poses';
import type { LevelImage } from '../../level/image';
import { fileName, type ProjectPath } from '../../level/paths';
import { autoLayersOf } from '../../level/rules/autoLayer';
import type { RuleSet } from '../../level/rules/ruleSet';
import { tileIds, type Tileset } from '../../level/tileset';
import { counted } from '../../level/wording';
import { currentSource, folded, hasFile, type Project } from '../../project/project';
import { allReferences } from '../../project/references/resolve';
import { finish } from '../../storage/background/task';
import { findFileUses } from '../../store/find/form';
import { indexedFiles } from '../../store/index/indexing';
import { targetOfFile } from '../../store/pixels/chosenTarget';
import { openRules } from '../../store/rules/rulesEditor';
import { showPanel } from '../../store/shell/panels';
import { closeDialog, showDialog, whileBusy } from '../../store/shell/shell';
import { levelOf, useStore } from '../../store/store';
import { addProjectTileset, takeUpTileset } from '../../store/tilesets/adding';
import { loadWhole } from '../../store/view/decodeImages';
import { Modal } from '../dialogs/Modal';
import { EditPixelsButton } from '../pixels/pixelsTab';
import { kindAt } from './fileKinds';
import { filesOf, UseList } from './UseList';
import { useWork } from './useWork';

function Picture({ image: { bytes, width, height } }: { image: LevelImage }): ReactNode {
  const ref = useRef<HTMLImageElement>(null);
  useEffect(() => {
    const url = URL.createObjectURL(new Blob([bytes?.slice() ?? '']));
    ref.current?.setAttribute('src', url);
    return () => URL.revokeObjectURL(url);
  }, [bytes]);
  return <img ref={ref} className="file-picture" alt={`${width} × ${height} px`} />;
}

function Action({
  label,
  run,
  isLesser,
}: {
  label: string;
  run: () => unknown;
  isLesser?: boolean;
}): ReactNode {
  return (
    <button type="button" className={isLesser ? 'button' : 'button primary'} onClick={() => void run()}>
      {label}
    </button>
  );
}

function AboutTileset({ tileset, path }: { tileset: Tileset; path: ProjectPath }): ReactNode {
  const use = useStore(levelOf).tilesets.find((each) => folded(each.tileset.path ?? '') === folded(path));
  const hasPoses = posesOf(tileset).size > 0;
  function paint(): void {
    closeDialog();
    showPanel('tiles');
    if (use) takeUpTileset(use);
    else void whileBusy('Adding the tileset', () => addProjectTileset(path));
  }
  return (
    <>
      {tileset.image?.bytes && <Picture image={tileset.image} />}
      <p className="beside">
        <span className="spacer">
          {counted(tileIds(tileset).length, 'tile')}
          {tileset.image
            ? ` of ${tileset.tileWidth} × ${tileset.tileHeight} px`
            : ', each with its own image'}
        </span>
        <EditPixelsButton target={targetOfFile(tileset, path)} />
        <Action isLesser={hasPoses} label={use ? 'Paint with it' : 'Add to this map'} run={paint} />
        {hasPoses && <Action label="Edit the character…" run={() => showDialog('character', { path })} />}
      </p>
    </>
  );
}

function AboutImage({ image }: { image: LevelImage }): ReactNode {
  const whenDecoded = (show: () => void) => (): Promise<boolean> =>
    whileBusy('Opening the image', async () => {
      await loadWhole([image]);
      show();
    });
  return (
    <>
      <Picture image={image} />
      <p className="beside">
        <span className="spacer">
          {image.width} × {image.height} px
        </span>
        {image.path !== undefined && <EditPixelsButton target={{ kind: 'image', path: image.path }} />}
        <Action
          isLesser
          label="Make a character…"
          run={whenDecoded(() => showDialog('character', { image }))}
        />
        <Action label="Make a tileset…" run={whenDecoded(() => showDialog('slice', { images: [image] }))} />
      </p>
    </>
  );
}

function AboutRules({ ruleSet, path }: { ruleSet: RuleSet; path: ProjectPath }): ReactNode {
  const auto = autoLayersOf(useStore(levelOf)).find((each) => folded(each.path) === folded(path));
  const count = ruleSet.groups.reduce((sum, { rules }) => sum + rules.length, 0);
  function edit(groupId: number): void {
    closeDialog();
    openRules(groupId);
  }
  return (
    <p className="beside">
      <span className="spacer">
        {counted(count, 'rule')} for auto layers.{!auto && ' To edit them, open a map that uses them.'}
      </span>
      {auto && <Action label="Edit rules…" run={() => edit(auto.group.layer.id)} />}
    </p>
  );
}

function about(project: Project, path: ProjectPath): ReactNode {
  const [kind, source] = [kindAt(project, path), currentSource(project)];
  if (kind === 'tileset') return <AboutTileset tileset={readTileset(path, source).tileset} path={path} />;
  if (kind === 'rules')
    return <AboutRules ruleSet={readRuleSet(path, source(path) ?? new Uint8Array())} path={path} />;
  if (kind === 'template')
    return (
      <p className="beside">
        <span className="spacer">Its instances follow it, in every map.</span>
        <Action label="Edit template…" run={() => showDialog('template', { path })} />
      </p>
    );
  return kind === 'image' && <AboutImage image={readImage(path, source(path) ?? new Uint8Array())} />;
}

/** What a file or a folder is, and what refers to it from outside. */
export function FileDialog({ path }: { path: ProjectPath }): ReactNode {
  const project = useStore((state) => state.project);
  const isOwn = (file: ProjectPath): boolean => `${file}/`.startsWith(`${path}/`);
  const uses = useWork(async (signal) => {
    const all = await finish(allReferences(await indexedFiles(project, { signal })), { signal });
    return all.filter(({ file, target }) => isOwn(target) && !isOwn(file));
  });
  const facts = orFormatError(() => about(project, path));
  return (
    <Modal title={fileName(path)} width={600}>
      {facts instanceof FormatError ? <p className="form-error">{facts.message}</p> : facts}
      <p role="status">
        {!uses
          ? 'Looking for what uses it…'
          : uses.length > 0
            ? `Used in ${filesOf(uses)}:`
            : 'No other file refers to it.'}
      </p>
      {uses && uses.length > 0 && <UseList uses={uses} label="Used in" />}
      {uses && uses.length > 0 && hasFile(project, path) && (
        <div className="dialog-actions">
          <button type="button" className="button" onClick={() => findFileUses(path)}>
            Go through them in Find
          </button>
        </div>
      )}
    </Modal>
  );
}

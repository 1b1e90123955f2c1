import { type ReactNode, type SubmitEvent, useState } from 'react';
import { fileName, type ProjectPath } from '../../level/paths';
import { AUTO } from '../../level/rules/autoLayer';
import { counted } from '../../level/wording';
import type { Deletion } from '../../project/deleting';
import { mapsOf } from '../../project/project';
import type { Use } from '../../project/references/resolve';
import { closeDialog, named } from '../../store/shell/shell';
import { useStore } from '../../store/store';
import { deleteFiles, previewDeletion } from '../../store/tree/operations';
import { Modal } from '../dialogs/Modal';
import { FormActions } from '../tilesets/FormActions';
import { filesOf, UseList } from './UseList';
import { useWork } from './useWork';

function effectOf({ kind, property = '', owner }: Use): string {
  if (property === AUTO.rules) return 'Auto layers become plain groups, and keep their art.';
  if (kind === 'tileset') return 'Tiles are erased wherever they are placed.';
  if (kind === 'template') return 'Instances are detached, and keep what they had from their template.';
  if (kind === 'world') return 'Worlds lose the map.';
  if (kind === 'rules') return 'Lists of rules lose the line.';
  if (kind === 'sound') return 'Actions that play it are removed.';
  if (kind === 'image')
    return owner.layer ? 'Image layers are emptied.' : 'Tiles are erased wherever they are placed.';
  if (property.toLowerCase() === 'next') return 'The level before it leads to the level after it.';
  return property.toLowerCase() === 'map'
    ? 'Portals to it lead nowhere.'
    : 'Properties that name it are removed.';
}

function Effects({ deletion: { dependents, uses } }: { deletion: Deletion }): ReactNode {
  const needed = named([...new Set(dependents.values())]);
  return (
    <ul className="effects">
      {dependents.size > 0 && (
        <li>
          {named([...dependents.keys()])} cannot do without {needed}, and{' '}
          {dependents.size > 1 ? 'go' : 'goes'} too.
        </li>
      )}
      {[...new Set(uses.map(effectOf))].map((effect) => (
        <li key={effect}>{effect}</li>
      ))}
    </ul>
  );
}

export function DeleteDialog({ paths }: { paths: readonly ProjectPath[] }): ReactNode {
  const project = useStore((state) => state.project);
  const deletion = useWork((signal) => previewDeletion(paths, { signal }));
  const [removes, setRemoves] = useState(true);
  const { chosen = [], directUses = [], uses = [] } = deletion ?? {};
  const going = new Set(chosen);
  const takesLastMap = mapsOf(project).every((path) => going.has(path));
  const listed = removes ? [...new Set([...directUses, ...uses])] : directUses;
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    closeDialog();
    void deleteFiles(paths, removes);
  }
  const name = paths.length > 1 ? counted(paths.length, 'item') : fileName(paths[0] ?? '');
  return (
    <Modal title={`Delete ${name}?`} width={500}>
      <form className="form file-form" onSubmit={onSubmit}>
        {!deletion && <p role="status">Looking for what uses it…</p>}
        {chosen.some((path) => path !== paths[0]) && (
          <p>
            That is {counted(chosen.length, 'file')}: {named(chosen)}.
          </p>
        )}
        {takesLastMap && <p className="form-error">A project needs at least one map. Add another first.</p>}
        {deletion && !takesLastMap && (
          <>
            <p>{listed.length > 0 ? `Used in ${filesOf(listed)}:` : 'No other file refers to it.'}</p>
            {listed.length > 0 && (
              <>
                <UseList uses={listed} label="Used in" />
                <label className="beside">
                  <input
                    type="checkbox"
                    checked={removes}
                    onChange={({ target }) => setRemoves(target.checked)}
                  />
                  Take out the references too
                </label>
                {removes ? (
                  <Effects deletion={deletion} />
                ) : (
                  <p className="muted">They stay as they are, and are listed as problems.</p>
                )}
              </>
            )}
            <p className="muted">
              Undo brings it back.{project.folder && ` It stays in “${project.folder.name}” until you save.`}
            </p>
          </>
        )}
        <FormActions key={String(!deletion)} submit="Delete" disabled={!deletion || takesLastMap} autoFocus />
      </form>
    </Modal>
  );
}

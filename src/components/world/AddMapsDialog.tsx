import { type ReactNode, useEffect } from 'react';
import { fileName, type ProjectPath } from '../../level/paths';
import { showDialog } from '../../store/shell/shell';
import { useStore } from '../../store/store';
import { addMaps } from '../../store/world/editing';
import type { ProjectWorld } from '../../store/world/projectWorlds';
import { Modal } from '../dialogs/Modal';
import { MapChooser } from './MapChooser';
import { focusOverview } from './worldKeys';
import { levelMapsOf } from '../../project/ruleMaps';

export function AddMapsDialog({ world, onClose }: { world: ProjectWorld; onClose: () => void }): ReactNode {
  const project = useStore((state) => state.project);
  const placed = new Set(world.maps.map(({ path }) => path));
  const paths = levelMapsOf(project).filter((path) => !placed.has(path));
  function add(chosen: readonly ProjectPath[]): void {
    onClose();
    void addMaps(chosen);
  }
  useEffect(() => () => void setTimeout(focusOverview), []);
  return (
    <Modal title={`Add maps to ${fileName(world.path)}`} width={420} onClose={onClose}>
      {paths.length > 0 ? (
        <MapChooser
          paths={paths}
          startsChosen={paths.length === 1}
          action="Add"
          onChoose={add}
          onCancel={onClose}
        />
      ) : (
        <>
          <p>All of the project’s maps are in this world. A new level can be added to it once it is made.</p>
          <div className="dialog-actions">
            <button type="button" className="button" onClick={() => showDialog('addMap')}>
              Add a level to this project…
            </button>
          </div>
        </>
      )}
    </Modal>
  );
}

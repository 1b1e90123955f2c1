import { type ReactNode, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { ProjectPath } from '../../level/paths';
import { getState, useStore } from '../../store/store';
import { createWorld } from '../../store/world/editing';
import { Field } from '../controls/Fields';
import { Modal } from '../dialogs/Modal';
import { MapChooser } from './MapChooser';
import { closeDialog } from '../../store/shell/shell';
import { levelMapsOf } from '../../project/ruleMaps';

export function NewWorldDialog(): ReactNode {
  const paths = useStore(useShallow(({ project }) => levelMapsOf(project)));
  const [name, setName] = useState(getState().project.name);
  function create(chosen: readonly ProjectPath[]): void {
    closeDialog();
    void createWorld(name, chosen);
  }
  return (
    <Modal title="New world" width={420}>
      <p className="muted">A world shows maps side by side, and is saved as a Tiled .world file.</p>
      <MapChooser paths={paths} startsChosen action="Create" onChoose={create} onCancel={closeDialog}>
        <Field label="Name" stacked>
          <input className="input" value={name} onChange={({ target }) => setName(target.value)} />
        </Field>
      </MapChooser>
    </Modal>
  );
}

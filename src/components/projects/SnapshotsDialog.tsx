import './projects.css';
import { clsx } from 'clsx';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { ProjectPath } from '../../level/paths';
import { drawThumbnail } from '../../render/thumbnail';
import type { Snapshot } from '../../storage/archive';
import { placeWithin } from '../../storage/place';
import { withComparing } from '../../store/compare/onDemand';
import { art } from '../../store/view/art';
import { isTooLargeForSnapshots, MOST_SNAPSHOT_MEGABYTES } from '../../store/projects/keepSnapshots';
import { levelIn } from '../../store/projects/list';
import { closeDialog, messageOf } from '../../store/shell/shell';
import { openSnapshotAsCopy, projectAt, restoreSnapshot, snapshotsOf } from '../../store/projects/snapshots';
import { getState, useStore } from '../../store/store';
import { Modal } from '../dialogs/Modal';
import type { DialogSubjects } from '../../store/shell/dialogs';
import { mapsOf } from '../../project/project';
import { DeletedFiles } from './DeletedFiles';

const TO_THE_SECOND = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

function Preview({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [path, setPath] = useState(snapshot.place.path);
  const [paths, setPaths] = useState<readonly ProjectPath[]>([]);
  const [error, setError] = useState<string>();
  useEffect(() => {
    let isWanted = true;
    async function draw(): Promise<void> {
      const project = await projectAt(snapshot);
      const level = await levelIn(project, placeWithin(project, { ...snapshot.place, path }).path);
      const context = canvas.current?.getContext('2d');
      if (!isWanted || !context) return;
      setPaths(mapsOf(project));
      setError(undefined);
      context.reset();
      drawThumbnail(context, art, level, true);
    }
    draw().catch((cause: unknown) => setError(messageOf(cause)));
    return () => void (isWanted = false);
  }, [snapshot, path]);
  return (
    <div className="snapshot-preview">
      <canvas ref={canvas} role="img" aria-label="Preview" width={1080} height={720} />
      {error && <p className="form-error">{error}</p>}
      {paths.length > 1 && (
        <select
          className="input"
          aria-label="Map to preview"
          value={path}
          onChange={({ target }) => setPath(target.value)}
        >
          {paths.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      )}
    </div>
  );
}

export function SnapshotsDialog({ id, name }: DialogSubjects['snapshots']): ReactNode {
  const isOpen = useStore(({ project }) => project.id === id);
  const [isTooLarge] = useState(() => isOpen && isTooLargeForSnapshots(getState().project));
  const [snapshots, setSnapshots] = useState<readonly Snapshot[]>();
  const [picked, pick] = useState<Snapshot>();
  const [error, setError] = useState<string>();
  useEffect(
    () => void snapshotsOf(id).then(setSnapshots, (cause: unknown) => setError(messageOf(cause))),
    [id],
  );
  const chosen = picked ?? snapshots?.[0];
  const isWhole = chosen?.forDeletion !== 'partial';
  const leaving = (act: (snapshot: Snapshot) => Promise<unknown>) => (): void => {
    closeDialog();
    if (chosen) void act(chosen);
  };
  return (
    <Modal title={`Snapshots of ${name}`} width={800}>
      <p className="muted">
        {isTooLarge
          ? `A project of more than ${MOST_SNAPSHOT_MEGABYTES} MB gets no new snapshots. Save it as files now and then.`
          : 'One is kept when you open the project or this list, and every two minutes while you edit.'}
      </p>
      {error && <p className="form-error">The snapshots cannot be read: {error}</p>}
      {snapshots?.length === 0 && <p>There are none yet. They begin with your first edit.</p>}
      {chosen && (
        <>
          <div className="snapshots">
            <ul aria-label="Snapshots">
              {snapshots?.map((snapshot) => (
                <li key={snapshot.revision} className={clsx('row', { current: snapshot === chosen })}>
                  <button
                    type="button"
                    className="row-name"
                    aria-current={snapshot === chosen}
                    onClick={() => pick(snapshot)}
                  >
                    {TO_THE_SECOND.format(snapshot.editedAt)}
                    {snapshot.forDeletion && ' · files removed'}
                  </button>
                </li>
              ))}
            </ul>
            {isWhole ? (
              <Preview key={chosen.revision} snapshot={chosen} />
            ) : (
              <p>
                This one holds only the files that a save removed.
                {!isOpen && ' Open the project to bring them back.'}
              </p>
            )}
          </div>
          {isOpen && <DeletedFiles snapshot={chosen} />}
          <div className="dialog-actions">
            <button
              type="button"
              className="button"
              disabled={!isWhole}
              onClick={leaving((snapshot) => openSnapshotAsCopy(snapshot, name))}
            >
              Open as a copy
            </button>
            {isOpen && isWhole && (
              <button
                type="button"
                className="button"
                onClick={leaving((snapshot) =>
                  withComparing((actions) => actions.compareWithSnapshot(snapshot)),
                )}
              >
                Compare with the open map
              </button>
            )}
            {isOpen && isWhole && !isTooLarge && (
              <button type="button" className="button primary" onClick={leaving(restoreSnapshot)}>
                Restore
              </button>
            )}
          </div>
        </>
      )}
    </Modal>
  );
}

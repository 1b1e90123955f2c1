import { Folder, Map as MapIcon, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { drawThumbnail } from '../../render/thumbnail';
import { type Example, EXAMPLES } from '../../storage/builtIn';
import type { ProjectRecord } from '../../storage/database';
import { listProjects } from '../../storage/loadProject';
import { art } from '../../store/art';
import { COMMANDS } from '../../store/commands';
import { exampleLevel, openExample, openStored } from '../../store/opening';
import { showDialog } from '../../store/shell';
import { useStore } from '../../store/store';
import { closeDialog, Modal } from './Modal';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Closes the dialog first, so that progress and errors are not hidden behind it. */
const leaving = (open: () => unknown) => (): void => {
  closeDialog();
  open();
};

function ExampleCard({ example }: { example: Example }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // Without its picture the card still works, and opening it reports what is wrong.
    void exampleLevel(example).then((level) => {
      const context = canvas.current?.getContext('2d');
      if (context) drawThumbnail(context, art, level);
    }, console.error);
  }, [example]);
  return (
    <button type="button" className="gallery-card" onClick={leaving(() => openExample(example))}>
      <canvas ref={canvas} className="picture" width={480} height={320} />
      <strong>{example.title}</strong>
      <span className="muted">{example.about}</span>
    </button>
  );
}

function Projects(): ReactNode {
  const [records, setRecords] = useState<ProjectRecord[]>([]);
  const openId = useStore(({ project }) => project.id);
  useEffect(() => void listProjects().then(setRecords, () => setRecords([])), []);
  if (records.length === 0)
    return <p className="muted">Whatever you edit or open is kept in this browser, and listed here.</p>;
  return (
    <ul className="project-list">
      {records.map(({ id, name, editedAt, folder }) => (
        <li key={id} className={id === openId ? 'row current' : 'row'}>
          <button
            type="button"
            className="row-name"
            onClick={id === openId ? closeDialog : leaving(() => openStored(id))}
          >
            {folder ? <Folder size={15} /> : <MapIcon size={15} />}
            <span className="clipped spacer">{name}</span>
            <span className="muted">{WHEN.format(editedAt)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function GalleryDialog(): ReactNode {
  return (
    <Modal title="Examples and projects" width={780}>
      <ul className="gallery">
        {EXAMPLES.map((example) => (
          <li key={example.name}>
            <ExampleCard example={example} />
          </li>
        ))}
        <li>
          <button type="button" className="gallery-card" onClick={() => showDialog('newMap')}>
            <span className="picture">
              <Plus size={36} strokeWidth={1.5} />
            </span>
            <strong>New map</strong>
            <span className="muted">Start from a plain lawn of any size.</span>
          </button>
        </li>
      </ul>
      <div className="dialog-actions">
        <h3 className="spacer">Your projects</h3>
        {[COMMANDS.openFiles, COMMANDS.openFolder].map((command) => (
          <button key={command.label} type="button" className="button" onClick={leaving(() => command.run())}>
            {command.label}
          </button>
        ))}
      </div>
      <Projects />
    </Modal>
  );
}

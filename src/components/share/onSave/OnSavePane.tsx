import '../engine.css';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { FormatError } from '../../../formats';
import { EXPORT_LIST } from '../../../formats/exportList/words';
import { counted } from '../../../level/wording';
import { currentFiles, isChanged } from '../../../project/project';
import { keyOf, useRefreshed } from '../../../store/export/onSave';
import { forgetExport, type Remembered, rememberedAmong } from '../../../store/export/remembered';
import { useStore } from '../../../store/store';
import { Failure, Notes, Warning } from '../exporting';
import { AddExport } from './AddExport';
import { whatOf, whereOf } from './wording';

const MOST_NOTES = 50;

function Row({ remembered, onRemove }: { remembered: Remembered; onRemove: () => void }): ReactNode {
  const { job, index } = remembered;
  const isFaulty = job instanceof FormatError;
  const outcome = useRefreshed(({ outcomes }) => (isFaulty ? undefined : outcomes.get(keyOf(job))));
  const project = useStore((state) => state.project);
  const what = isFaulty ? 'An export that cannot be read' : whatOf(job, project);
  const notes = [...new Set(outcome?.notes.map(([, note]) => note))];
  const failures: readonly Error[] = isFaulty ? [job] : (outcome?.failures ?? []);
  const [failure, ...more] = failures;
  return (
    <li>
      <div>
        <strong>{what}</strong>
        {!isFaulty && <p className="muted">{whereOf(job)}</p>}
        <Failure
          text={failure && failure.message + (more.length > 0 ? `, and ${more.length} more failed` : '')}
        />
        {notes.length > 0 && (
          <details>
            <summary>{counted(notes.length, 'note')} on the last export</summary>
            <Notes label="Notes on the export" notes={notes.slice(0, MOST_NOTES)} />
          </details>
        )}
      </div>
      {index !== undefined && (
        <button
          type="button"
          className="button"
          aria-label={`Remove: ${what}`}
          title="The files that it has written stay"
          onClick={onRemove}
        >
          <Trash2 size={15} />
          Remove
        </button>
      )}
    </li>
  );
}

/** The exports that the project remembers. */
export function OnSavePane(): ReactNode {
  const project = useStore((state) => state.project);
  const isUnderWay = useRefreshed((state) => state.isUnderWay);
  const section = useRef<HTMLElement>(null);
  const all = rememberedAmong(currentFiles(project));
  const { folder } = project;
  function remove(remembered: Remembered): void {
    forgetExport(remembered);
    section.current?.focus();
  }
  const isNew = folder && all.some(({ list }) => isChanged(project, list));
  return (
    <>
      <section ref={section} tabIndex={-1} className="share-way export-list" aria-label="Remembered exports">
        <h3>Exported on every save</h3>
        <p className="muted">
          {folder &&
            `Save refreshes these in “${folder.name}”, so your engine always has the current level. `}
          The list is the project’s file {EXPORT_LIST}, which your team and the command share.
        </p>
        {!folder && (
          <Warning>
            This project has no folder, so Save exports nothing. Download it, unpack it, and open that folder
            in Chrome or Edge. Or run <code>tilewalk refresh</code> there.
          </Warning>
        )}
        {all.length === 0 ? (
          <p>Nothing yet.</p>
        ) : (
          <ul>
            {all.map((each) => (
              <Row key={`${each.list} ${each.index}`} remembered={each} onRemove={() => remove(each)} />
            ))}
          </ul>
        )}
        <output className="share-outcome muted">
          {isUnderWay ? 'Exporting…' : isNew && 'The next save makes these files.'}
        </output>
      </section>
      <AddExport />
    </>
  );
}

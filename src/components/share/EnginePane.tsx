import './engine.css';
import { FileArchive, FolderDown } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import type { Exporter } from '../../share/exporter';
import { ENGINES } from '../../share/exporters';
import type { Order } from '../../share/exports/orders';
import { downloadOrder, orderOfEveryMap, orderOfOpenMap } from '../../store/export/downloads';
import { downloadProject } from '../../store/files/saving';
import { getState, levelOf } from '../../store/store';
import { Notes, useExport } from './exporting';
import { GridExport } from './GridExport';
import { PictureExport } from './PictureExport';
import { useLoaded } from './useLoaded';
import { closeDialog } from '../../store/shell/shell';

function EngineExport({ exporter, children }: { exporter: Exporter; children?: ReactNode }): ReactNode {
  const { label, about, takes } = exporter;
  const load = useCallback(async () => exporter.caveats?.(levelOf(getState())), [exporter]);
  const { value: caveats = [] } = useLoaded(load);
  const [notes, setNotes] = useState<readonly string[]>([]);
  const { run, outcome } = useExport();
  const get = (order: Order): void =>
    run(async (signal) => setNotes((await downloadOrder(order, signal)) ?? []));
  return (
    <section className="share-way" aria-label={label}>
      <h3>{label}</h3>
      <p className="muted">{about}</p>
      <div className="share-row">
        <button type="button" className="button primary" onClick={() => get(orderOfOpenMap(exporter))}>
          <FileArchive size={15} />
          {label}
        </button>
        {takes.includes('game') && (
          <button
            type="button"
            className="button"
            title="This map, and every map that it leads to"
            onClick={() => get(orderOfOpenMap(exporter, {}, true))}
          >
            <FileArchive size={15} />
            The whole game
          </button>
        )}
        {takes.includes('game') && (
          <button
            type="button"
            className="button"
            title="Every map of the project, whether or not this one leads there"
            onClick={() => get(orderOfEveryMap(exporter))}
          >
            <FileArchive size={15} />
            Every map
          </button>
        )}
        {children}
        {outcome}
      </div>
      <Notes
        label={exporter.caveats ? 'What the engines cannot take' : 'What did not carry over'}
        notes={[...new Set([...notes, ...caveats])]}
      />
    </section>
  );
}

function zipProject(): void {
  // Its progress and Cancel are the editor's own, behind the dialog.
  closeDialog();
  void downloadProject();
}

/** The open map as files for a game's own code. */
export function EnginePane(): ReactNode {
  return (
    <>
      {ENGINES.map((exporter, index) => (
        <EngineExport key={exporter.name} exporter={exporter}>
          {index === 0 && (
            <button
              type="button"
              className="button"
              title="Every file of the project, for any engine that reads Tiled maps"
              onClick={zipProject}
            >
              <FolderDown size={15} />
              Project as zip
            </button>
          )}
        </EngineExport>
      ))}
      <GridExport />
      <PictureExport />
    </>
  );
}

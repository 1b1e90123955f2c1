import './engine.css';
import { FileArchive, FolderDown } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { EXPORTERS } from '../../share/exporters';
import { downloadExport } from '../../store/export/engines';
import { downloadProject } from '../../store/files/saving';
import { levelOf, useStore } from '../../store/store';
import { Notes, useExport } from './exporting';
import { GridExport } from './GridExport';
import { PictureExport } from './PictureExport';
import { closeDialog } from '../../store/shell/shell';

function MapExport(): ReactNode {
  const level = useStore(levelOf);
  const [caveats, setCaveats] = useState<string[]>([]);
  useEffect(() => {
    void Promise.all(EXPORTERS.map(async ({ caveats }) => (await caveats?.(level)) ?? [])).then((all) =>
      setCaveats(all.flat()),
    );
  }, [level]);
  const { run, outcome } = useExport();
  function zipProject(): void {
    // Its progress and Cancel are the editor's own, behind the dialog.
    closeDialog();
    void downloadProject();
  }
  return (
    <section className="share-way" aria-label="The map">
      <h3>The map and its art</h3>
      <p className="muted">
        JSON with its images and a layer of what blocks, which Phaser and Excalibur load as it is. Or every
        file of the project, for any engine that reads Tiled maps.
      </p>
      <div className="share-row">
        {EXPORTERS.map((exporter) => (
          <button
            key={exporter.name}
            type="button"
            className="button primary"
            onClick={() => run(() => downloadExport(exporter))}
          >
            <FileArchive size={15} />
            {exporter.label}
          </button>
        ))}
        <button type="button" className="button" onClick={zipProject}>
          <FolderDown size={15} />
          Project as zip
        </button>
      </div>
      {outcome}
      <Notes label="What the engines cannot take" notes={caveats} />
    </section>
  );
}

/** The open map as files for a game's own code. */
export function EnginePane(): ReactNode {
  return (
    <>
      <MapExport />
      <GridExport />
      <PictureExport />
    </>
  );
}

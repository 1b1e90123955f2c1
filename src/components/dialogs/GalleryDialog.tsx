import { type ReactNode, useEffect, useRef } from 'react';
import { drawThumbnail } from '../../render/thumbnail';
import { type Example, EXAMPLES } from '../../storage/builtIn';
import { art } from '../../store/view/art';
import { COMMANDS } from '../../store/commands';
import { exampleLevel, openExample } from '../../store/projects/opening';
import { closeDialog } from '../../store/shell/shell';
import { onDemand } from '../onDemand';
import { Modal } from './Modal';

const ProjectList = onDemand(async () => (await import('../projects/ProjectList')).ProjectList);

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

export function GalleryDialog(): ReactNode {
  return (
    <Modal title="Examples and projects" width={1160}>
      <ul className="gallery">
        {EXAMPLES.map((example) => (
          <li key={example.name}>
            <ExampleCard example={example} />
          </li>
        ))}
      </ul>
      <div className="dialog-actions">
        <h3 className="spacer">Your projects</h3>
        {[COMMANDS.newMap, COMMANDS.openFiles, COMMANDS.openFolder].map((command) => (
          <button key={command.label} type="button" className="button" onClick={leaving(() => command.run())}>
            {command.label}
          </button>
        ))}
      </div>
      <ProjectList />
    </Modal>
  );
}

import './theme.css';
import './boot.css';
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useLiveCanvas } from '../hooks/useLiveCanvas';
import { useMapSize } from '../hooks/useMapSize';
import { useWorkspace } from '../hooks/useWorkspace';
import { refitOpeningView } from '../store/showMap';
import type { Copy } from '../store/startup';
import { scenePainter } from './map/scenePainter';
import { NOT_LOADED } from './onDemand';

/** The map alone, about where the editor will have it. */
function FirstFrame({ failed }: { failed: boolean }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const scene = useLiveCanvas(scenePainter);
  useMapSize(ref);
  return (
    <main className="first-frame">
      {failed && <p role="alert">{NOT_LOADED}</p>}
      <div ref={ref}>
        <canvas ref={scene} />
      </div>
    </main>
  );
}

/** Opens and draws the first map while the editor's own script, which is most of the page's, is on its way. */
export function Boot({ copy }: { copy?: Copy }): ReactNode {
  const [editor, setEditor] = useState<ReactNode>();
  const [failed, setFailed] = useState(false);
  useWorkspace(copy);
  useEffect(() => {
    import('./App').then(
      ({ App }) => setEditor(<App />),
      () => setFailed(true),
    );
  }, []);
  useLayoutEffect(() => (editor ? refitOpeningView() : undefined), [editor]);
  return editor ?? <FirstFrame failed={failed} />;
}

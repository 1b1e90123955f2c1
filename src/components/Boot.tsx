import './theme.css';
import './boot.css';
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { useLiveCanvas } from '../hooks/useLiveCanvas';
import { useMapSize } from '../hooks/useMapSize';
import { useWorkspace } from '../hooks/useWorkspace';
import { messageOf } from '../store/shell/shell';
import { refitOpeningView } from '../store/files/showProject';
import type { Copy } from '../store/projects/startup';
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

/** The last resort. The store and autosave live on above it. */
function Crashed({ error, resetErrorBoundary }: FallbackProps): ReactNode {
  return (
    <main className="plain-page">
      <h1>The editor has stopped working</h1>
      <p role="alert">Your work is not affected. ({messageOf(error)})</p>
      <button type="button" onClick={resetErrorBoundary}>
        Try again
      </button>
      <button
        type="button"
        onClick={() => void import('../store/files/saving').then((part) => part.downloadProject())}
      >
        Download the project
      </button>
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
  return (
    <ErrorBoundary FallbackComponent={Crashed}>{editor ?? <FirstFrame failed={failed} />}</ErrorBoundary>
  );
}

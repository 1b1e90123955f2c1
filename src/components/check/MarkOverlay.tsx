import './check.css';
import { type ReactNode, useCallback, useMemo } from 'react';
import { useLiveCanvas } from '../../hooks/useLiveCanvas';
import { folded } from '../../project/project';
import { useCheck } from '../../store/check/checking';
import { useStore } from '../../store/store';
import { markPainter } from './markPainter';
import { type Mark, markOf } from './marks';
import { ShadeOverlay } from './ShadeOverlay';
import type { Rgba } from './shadePainter';

const SEARCHED: Rgba = [64, 110, 255, 56];

function MarkCanvas({ mark }: { mark: Mark }): ReactNode {
  const canvas = useLiveCanvas(useCallback(() => markPainter(mark), [mark]));
  return <canvas ref={canvas} className="reach-overlay" role="img" aria-label={mark.text} />;
}

/** Shows the tightest jump, or how far a search came and what stopped it. */
export function MarkOverlay(): ReactNode {
  const wanted = useStore(({ preferences, play }) => preferences.checkMarks && !play);
  const open = useStore(({ path }) => folded(path));
  const { conclusion, playable, searched } = useCheck();
  const mark = useMemo(() => markOf({ conclusion, playable }), [conclusion, playable]);
  return (
    wanted && (
      <>
        <ShadeOverlay shades={searched} colour={SEARCHED} label="Where the search got to" />
        {mark && folded(mark.path) === open && <MarkCanvas mark={mark} />}
      </>
    )
  );
}

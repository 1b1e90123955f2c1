import './sheets.css';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Tileset } from '../../level/tileset';
import { counted } from '../../level/wording';
import { shownAnimation } from '../../store/sheets/animating';
import { timesPlaced } from '../../store/sheets/room';
import { useStore } from '../../store/store';
import { UniqueButton } from './UniqueButton';

/** Lets a run of edits end, since the edited maps are written to be counted. */
const QUIET_MS = 300;

/** Strokes change no map, so they cause no new count. */
function useTimesPlaced(tileset: Tileset, id: number): number | undefined {
  const layers = useStore(({ desk }) => desk.settled.layers);
  const key = `${tileset.path ?? tileset.name} ${id}`;
  const [known, setKnown] = useState<{ key: string; count: number }>();
  const count = useEffectEvent((signal: AbortSignal) => timesPlaced(tileset, id, { signal }));
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    // It is only a hint, so without an answer there is none.
    const ask = (): void =>
      void count(signal).then(
        (times) => signal.aborted || setKnown({ key, count: times }),
        () => undefined,
      );
    const timer = setTimeout(ask, QUIET_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [key, layers]);
  return known?.key === key ? known.count : undefined;
}

/** Tells how many places of the game change with the pixel editor's tile, and offers to part one from the rest. */
export function TileUses(): ReactNode {
  const { tileset, animated } = shownAnimation() ?? {};
  return tileset && typeof animated === 'number' && <Uses tileset={tileset} id={animated} />;
}

function Uses({ tileset, id }: { tileset: Tileset; id: number }): ReactNode {
  const count = useTimesPlaced(tileset, id);
  return (
    <div className="tile-uses">
      <span className="muted clipped">
        {count !== undefined && (count === 0 ? 'Not placed yet' : `In ${counted(count, 'place')}`)}
      </span>
      {!!count && count > 1 && <UniqueButton text="Make one unique" />}
    </div>
  );
}

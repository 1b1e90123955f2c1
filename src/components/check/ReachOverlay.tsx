import type { ReactNode } from 'react';
import { useCheck } from '../../store/check/checking';
import { useStore } from '../../store/store';
import { ShadeOverlay } from './ShadeOverlay';
import type { Rgba } from './shadePainter';

const COLOUR: Rgba = [46, 16, 74, 150];

/** Shades the free cells that the player cannot reach. */
export function ReachOverlay(): ReactNode {
  const wanted = useStore((state) => state.preferences.shadeUnreachable);
  const shades = useCheck((state) => state.shades);
  const stale = useCheck(({ problems }) => problems === undefined);
  return (
    wanted && <ShadeOverlay shades={shades} colour={COLOUR} label="What cannot be reached" stale={stale} />
  );
}

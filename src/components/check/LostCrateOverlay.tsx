import type { ReactNode } from 'react';
import { useCheck } from '../../store/check/checking';
import { useStore } from '../../store/store';
import { ShadeOverlay } from './ShadeOverlay';
import type { Rgba } from './shadePainter';

const COLOUR: Rgba = [255, 190, 160, 170];

/** Hatches the cells from which a crate can never come to where one is wanted. */
export function LostCrateOverlay(): ReactNode {
  const wanted = useStore((state) => state.preferences.shadeLostCrates);
  const shades = useCheck((state) => state.lostShades);
  const stale = useCheck(({ problems }) => problems === undefined);
  return (
    wanted && (
      <ShadeOverlay shades={shades} colour={COLOUR} isHatched label="Where a crate is lost" stale={stale} />
    )
  );
}

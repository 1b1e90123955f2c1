import './check.css';
import { type ReactNode, useCallback } from 'react';
import type { Shade } from '../../check/report';
import { useLiveCanvas } from '../../hooks/useLiveCanvas';
import type { ProjectPath } from '../../level/paths';
import { folded } from '../../project/project';
import { useStore } from '../../store/store';
import { type Rgba, shadePainter } from './shadePainter';

interface Look {
  /** A constant, since another one has the canvas painted again. */
  readonly colour: Rgba;
  /** Slanting lines in place of a tint, which tell it from other shades without colour. */
  readonly isHatched?: boolean;
  readonly label: string;
  /** It is of the level as it was before an edit. */
  readonly stale?: boolean;
}

function ShadeCanvas({ shade, colour, isHatched, label, stale }: Look & { shade: Shade }): ReactNode {
  const canvas = useLiveCanvas(
    useCallback(() => shadePainter(shade, colour, isHatched), [shade, colour, isHatched]),
  );
  return (
    <canvas
      ref={canvas}
      className={stale ? 'reach-overlay stale' : 'reach-overlay'}
      role="img"
      aria-label={label}
    />
  );
}

/** Tints the open map's cells, if `shades` has any for it. */
export function ShadeOverlay({
  shades,
  ...look
}: Look & { shades: ReadonlyMap<ProjectPath, Shade> | undefined }): ReactNode {
  const open = useStore(({ path }) => folded(path));
  // A portal may spell the map's name in its own way.
  const shade = [...(shades ?? [])].find(([path]) => folded(path) === open)?.[1];
  return shade && <ShadeCanvas shade={shade} {...look} />;
}

import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import type { Rules } from '../../edit/terrain/rules';
import { sampleOf } from '../../edit/terrain/sample';
import { useArtVersion } from '../../hooks/useArtVersion';
import { prepareCanvas } from '../../hooks/useLiveCanvas';
import { mapBounds } from '../../level/geometry';
import { centreOf, type Point } from '../../level/geometry/plane';
import type { Level } from '../../level/level';
import { FrameClock } from '../../render/clock';
import { drawFaults } from '../../render/editor/preview';
import { Lens } from '../../render/lens';
import { Renderer } from '../../render/renderer';
import { restingScene } from '../../render/things/scene';
import { centredOn } from '../../render/view';
import { art } from '../../store/view/art';
import { levelOf, useStore } from '../../store/store';

interface Props {
  readonly rules: Rules;
  readonly terrain: number;
  /** In CSS pixels. */
  readonly width: number;
}

interface MapProps {
  readonly level: Level;
  /** Cells to mark. */
  readonly faults?: readonly Point[];
  /** In CSS pixels. */
  readonly width: number;
  readonly label: string;
  /** Its caption. */
  readonly children?: ReactNode;
}

/** The whole of a small map. */
export function SampleMap({ level, faults, width, label, children }: MapProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const artVersion = useArtVersion();
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const size = { width, height: Math.round((width * 9) / 16) };
    const bounds = mapBounds(level);
    const zoom = Math.min(size.width / bounds.width, size.height / bounds.height);
    prepareCanvas(context, size, devicePixelRatio);
    const lens = Lens.of(centredOn(centreOf(bounds), size, zoom), context.canvas, devicePixelRatio);
    new Renderer(art).draw(context, { scene: restingScene(level), lens, clock: new FrameClock(0) });
    drawFaults(context, level, lens, faults ?? []);
  }, [level, faults, width, artVersion]);
  return (
    <figure className="terrain-sample">
      <canvas ref={canvas} role="img" aria-label={label} />
      <figcaption className="muted" aria-live="polite">
        {children}
      </figcaption>
    </figure>
  );
}

/** A small map painted with a terrain, and how many of its cells have no tile. */
export function Sample({ rules, terrain, width }: Props): ReactNode {
  const like = useStore(levelOf);
  const { level, faults } = useMemo(() => sampleOf(like, rules, terrain), [like, rules, terrain]);
  const verdict =
    faults.length === 0
      ? 'Every cell of the sample has its tile.'
      : `No tile fits ${faults.length === 1 ? 'the red cell' : `the ${faults.length} red cells`}.`;
  return (
    <SampleMap level={level} faults={faults} width={width} label="Sample">
      {rules.hasTiles(terrain) ? verdict : 'Mark some tiles to see a sample.'}
    </SampleMap>
  );
}

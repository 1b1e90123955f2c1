import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { partsOf } from '../../edit/changes/change';
import { takenBack } from '../../edit/changes/takenBack';
import { Refusal } from '../../edit/refusal';
import { useArtVersion } from '../../hooks/useArtVersion';
import { prepareCanvas } from '../../hooks/useLiveCanvas';
import { centreOf, cornersOf, grown, type Rect } from '../../level/geometry/plane';
import { findLayer, isWithin, mapLayers, type PlacedLayer, placedLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { patched } from '../../level/properties/classedParts';
import { FrameClock } from '../../render/clock';
import { drawMarkers } from '../../render/editor/markers';
import { drawOutline } from '../../render/editor/outline';
import { Lens } from '../../render/lens';
import { Renderer } from '../../render/renderer';
import { restingScene } from '../../render/things/scene';
import { centredOn } from '../../render/view';
import type { Entry } from '../../store/compare/entries';
import { art } from '../../store/view/art';
import { EntryButtons } from './entryParts';
import { sidesOf, valueText } from './wording';

/** In CSS pixels. */
const PICTURE = { width: 130, height: 88 };
const LARGEST_CELL = 32;
const BUDGET_MS = 20;

interface PictureProps {
  readonly level: Level;
  readonly bounds: Rect;
  readonly home: PlacedLayer | undefined;
}

/** With a layer in sight, and nothing over it. */
function upTo(level: Level, home: PlacedLayer | undefined): Level {
  const ids = placedLayers(level).map(({ layer }) => layer.id);
  const at = home ? ids.indexOf(home.layer.id) : -1;
  const above = new Set(at < 0 ? [] : ids.slice(at + 1));
  return mapLayers(level, (layer) =>
    patched(layer, { visible: isWithin(home, layer.id) || (layer.visible && !above.has(layer.id)) }),
  );
}

/** The place of a change, with the layers under its own dimmed. */
function Picture({ level: given, bounds, home }: PictureProps): ReactNode {
  const [canvas, artVersion] = [useRef<HTMLCanvasElement>(null), useArtVersion()];
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const level = upTo(given, home);
    const { width, height } = grown(bounds, level.tileWidth / 4);
    const fitting = Math.min(PICTURE.width / width, PICTURE.height / height, LARGEST_CELL / level.tileHeight);
    const view = centredOn(centreOf(bounds), PICTURE, fitting > 1 ? Math.floor(fitting) : fitting);
    const [renderer, focus] = [new Renderer(art), home && findLayer(level, home.layer.id)?.layer.id];
    let request = 0;
    const draw = (): void => {
      prepareCanvas(context, PICTURE, devicePixelRatio);
      const [lens, clock] = [Lens.of(view, context.canvas, devicePixelRatio), new FrameClock(0, true, true)];
      renderer.draw(context, {
        scene: restingScene(level),
        lens,
        clock,
        focus,
        parallax: false,
        budget: BUDGET_MS,
      });
      drawMarkers(context, { level, art, clock }, lens, level.types, '');
      drawOutline(context, level, lens, cornersOf(bounds), { colour: '#ffffff' });
      // What there was no time for is only sketched so far.
      if (clock.nextChange <= clock.time) request = requestAnimationFrame(draw);
    };
    request = requestAnimationFrame(draw);
    return () => cancelAnimationFrame(request);
  }, [canvas, given, bounds, home, artVersion]);
  return <canvas ref={canvas} style={PICTURE} aria-hidden />;
}

function otherSideOf(level: Level, { change, bounds }: Entry): Level | undefined {
  try {
    return change && bounds && takenBack(level, change);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Both sides of the chosen change: as pictures where it can be seen, and as text where it is a value. */
export function ChangeDetail({ level, entry }: { level: Level; entry: Entry }): ReactNode {
  const { change, bounds, home, note } = entry;
  const [part, ...more] = change ? partsOf(change) : [];
  const texts = (['before', 'after'] as const).map((side) =>
    part && more.length === 0 ? valueText(part, side) : undefined,
  );
  const other = useMemo(
    () => (part?.kind === 'property' ? undefined : otherSideOf(level, entry)),
    [level, entry, part],
  );
  const sides = sidesOf(!!note).map((name, at) => (
    <figure key={name}>
      <figcaption>{name}</figcaption>
      {other && bounds && <Picture level={at === 0 ? other : level} bounds={bounds} home={home} />}
      {texts[at] !== undefined && <p tabIndex={texts[at].length > 40 ? 0 : undefined}>{texts[at]}</p>}
    </figure>
  ));
  return (
    <section className="change-detail" aria-label={note ? 'Chosen conflict' : 'Chosen change'}>
      <p>
        <b>{entry.group.name}:</b> {entry.words}
      </p>
      {(other ?? texts[0]) !== undefined && (
        <div className="change-sides">{note ? sides.reverse() : sides}</div>
      )}
      <div className="compare-buttons">
        <EntryButtons entry={entry} />
      </div>
      {note && <p className="muted">Or edit the map by hand, and then keep yours.</p>}
    </section>
  );
}

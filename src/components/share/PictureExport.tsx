import { Copy, ImageDown } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { usedArea } from '../../level/cells/grid';
import type { Level } from '../../level/level';
import { PICTURE } from '../../share/exporters';
import { onlyFile, type Order } from '../../share/exports/orders';
import { drawPicture, type PicturePlan, plannedSize, whyTooLarge } from '../../share/levelPicture';
import { art } from '../../store/view/art';
import { downloadOrder, exported, orderOfOpenMap, pauseUnless } from '../../store/export/downloads';
import { getState, levelOf, useStore } from '../../store/store';
import { Choices, Field, NumberInput } from '../controls/Fields';
import { copyAs, Failure, useExport } from './exporting';

const PREVIEW = { width: 720, height: 320 };

function Preview({ level, plan }: { level: Level; plan: PicturePlan }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const { width, height } = plannedSize(level, plan);
    const fit = Math.min(PREVIEW.width / width, PREVIEW.height / height);
    const small = { ...plan, scale: plan.scale * fit, margin: Math.round(plan.margin * fit) };
    const stop = new AbortController();
    drawPicture(art, level, small, pauseUnless(stop.signal)).then(
      ({ canvas }) => frame.current?.replaceChildren(canvas),
      () => stop.signal.aborted || frame.current?.replaceChildren(),
    );
    return () => stop.abort();
  }, [level, plan]);
  return <div ref={frame} className="engine-picture" role="img" aria-label="Preview of the picture" />;
}

export function PictureExport(): ReactNode {
  const level = useStore(levelOf);
  const selected = useStore(({ desk: { editor } }) => editor.selection && usedArea(editor.selection));
  const [area, setArea] = useState<'map' | 'selection'>(selected ? 'selection' : 'map');
  const [style, setStyle] = useState<PicturePlan['style']>(() =>
    getState().style === 'schematic' ? 'schematic' : 'art',
  );
  const [scale, setScale] = useState(1);
  const [margin, setMargin] = useState(0);
  const cells = area === 'selection' ? selected : undefined;
  const plan = useMemo(() => ({ style, scale, margin, cells }), [style, scale, margin, cells]);
  const size = plannedSize(level, plan);
  const refusal = whyTooLarge(size);
  const { run, outcome } = useExport();
  const order = (): Order =>
    orderOfOpenMap(PICTURE, { scale, margin, schematic: style === 'schematic', area: cells });
  async function copy(signal: AbortSignal): Promise<string[]> {
    const made = exported(order(), signal);
    const content = made.then((picture) => onlyFile(picture).slice());
    return [...(await copyAs('image/png', content)), ...(await made).notes];
  }
  return (
    <section className="share-way" aria-label="A picture">
      <h3>A picture</h3>
      <p className="muted">
        A PNG of {size.width} × {size.height} pixels.
        {!selected && ' For a part of the map, select it first.'}
      </p>
      <div className="engine-split">
        <div className="engine-options">
          {selected && (
            <Choices
              label="Area"
              value={area}
              options={{ map: 'Whole map', selection: 'Selection' }}
              onChange={setArea}
            />
          )}
          <Choices
            label="Style"
            value={style}
            options={{ art: 'Art', schematic: 'Schematic' }}
            onChange={setStyle}
          />
          <div className="columns">
            <Field label="Scale" stacked>
              <NumberInput value={scale} least={0.01} most={64} onCommit={setScale} />
            </Field>
            <Field label="Margin (px)" stacked>
              <NumberInput value={margin} whole least={0} most={4096} onCommit={setMargin} />
            </Field>
          </div>
        </div>
        <Preview level={level} plan={plan} />
      </div>
      <Failure text={refusal} />
      <div className="share-row">
        <button type="button" className="button" disabled={refusal !== undefined} onClick={() => run(copy)}>
          <Copy size={15} />
          Copy picture
        </button>
        <button
          type="button"
          className="button"
          disabled={refusal !== undefined}
          onClick={() => run((signal) => downloadOrder(order(), signal))}
        >
          <ImageDown size={15} />
          Download PNG
        </button>
        {outcome}
      </div>
    </section>
  );
}

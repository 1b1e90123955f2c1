import { Pipette, X } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { asSeen, colourAt, type Pixels } from '../../edit/tilesets/guess';
import { leftOver, sideFor, sliced, type Slicing, slicingFault } from '../../edit/tilesets/slicing';
import type { LevelImage } from '../../level/image';
import { ORIGIN, type Point, type Rect } from '../../level/geometry/plane';
import { blankRgba } from '../../level/pixels/rgba';
import { sheetLayout } from '../../level/tileset';
import { art } from '../../store/view/art';
import { Choices } from '../controls/Fields';
import { IconButton } from '../controls/IconButton';
import { FormActions } from './FormActions';
import { Count } from './SliceCount';
import { SlicePreview } from './SlicePreview';

/** The pixels of a part of a decoded image, as its file has them. */
export const pixelsOf = (image: LevelImage, rect: Rect): Pixels =>
  asSeen(art.pixels({ ...image, colourKey: undefined }, rect) ?? blankRgba(rect));

interface Props {
  readonly image: LevelImage;
  readonly slicing: Slicing;
  readonly onChange: (slicing: Slicing) => void;
  readonly submit: string;
  readonly onSubmit: () => void;
  /** More fields, and more buttons. */
  readonly children: ReactNode;
  readonly buttons?: ReactNode;
}

/** A sheet with the lines that it will be cut along, and the fields that move them. */
export function Slicer({ image, slicing, onChange, submit, onSubmit, children, buttons }: Props): ReactNode {
  const tileset = sliced(image, slicing);
  const { columns, rows } = sheetLayout(tileset);
  /** Present while the sheet is cut by numbers of columns and rows. */
  const [counts, setCounts] = useState<Point>();
  const [picking, setPicking] = useState(false);
  /** The height follows the width until it is given one of its own. */
  const [wasSquare, setSquare] = useState<boolean>();
  const square = wasSquare ?? slicing.tileWidth === slicing.tileHeight;
  const fault = slicingFault(tileset);
  const rest = leftOver(tileset);

  function change(changes: Partial<Slicing>, by = counts): void {
    const next = { ...slicing, ...changes };
    setCounts(by);
    setSquare((was) => was ?? square);
    onChange(
      by
        ? {
            ...next,
            tileWidth: sideFor(image.width, by.x, next),
            tileHeight: sideFor(image.height, by.y, next),
          }
        : next,
    );
  }
  function pick(pixel: Point): void {
    const colourKey = colourAt(pixelsOf(image, { ...pixel, width: 1, height: 1 }), ORIGIN.x, ORIGIN.y);
    if (colourKey) change({ colourKey });
    setPicking(!colourKey);
  }
  function submitted(event: SubmitEvent): void {
    event.preventDefault();
    if (!fault) onSubmit();
  }
  function setHeight(tileHeight: number): void {
    setSquare(false);
    change({ tileHeight });
  }
  const strays = [
    rest.width > 0 && `${rest.width} px at the right`,
    rest.height > 0 && `${rest.height} px at the bottom`,
  ].filter(Boolean);

  return (
    <form className="slicer" noValidate onSubmit={submitted}>
      <div className="form slicer-fields">
        <Choices
          label="Cut by"
          value={counts ? 'count' : 'size'}
          options={{ size: 'Tile size', count: 'Columns and rows' }}
          onChange={(by) => setCounts(by === 'count' ? { x: columns || 1, y: rows || 1 } : undefined)}
        />
        {counts ? (
          <div className="columns" key="count">
            <Count
              label="Columns"
              least={1}
              value={counts.x}
              onChange={(x) => change({}, { ...counts, x })}
            />
            <Count label="Rows" least={1} value={counts.y} onChange={(y) => change({}, { ...counts, y })} />
          </div>
        ) : (
          <div className="columns" key="size">
            <Count
              label="Tile width"
              least={1}
              value={slicing.tileWidth}
              onChange={(tileWidth) => change({ tileWidth, ...(square && { tileHeight: tileWidth }) })}
            />
            <Count label="Tile height" least={1} value={slicing.tileHeight} onChange={setHeight} />
          </div>
        )}
        <div className="columns">
          <Count label="Margin" least={0} value={slicing.margin} onChange={(margin) => change({ margin })} />
          <Count
            label="Spacing"
            least={0}
            value={slicing.spacing}
            onChange={(spacing) => change({ spacing })}
          />
        </div>
        <div className="field stacked">
          <span>See-through colour</span>
          <div className="colour-key">
            <button
              type="button"
              className="button"
              aria-pressed={picking}
              onClick={() => setPicking(!picking)}
            >
              <Pipette size={14} /> {picking ? 'Click it in the sheet' : 'Pick a colour'}
            </button>
            {!picking && (
              <input
                type="color"
                className="well"
                aria-label="Choose the see-through colour"
                data-none={!slicing.colourKey}
                value={slicing.colourKey ?? '#000000'}
                onChange={({ target }) => change({ colourKey: target.value })}
              />
            )}
            {slicing.colourKey && !picking && (
              <>
                <span className="muted spacer">{slicing.colourKey}</span>
                <IconButton
                  small
                  label="No see-through colour"
                  icon={X}
                  onClick={() => change({ colourKey: undefined })}
                />
              </>
            )}
          </div>
        </div>
        {children}
      </div>
      <SlicePreview
        label="The sheet, cut into tiles"
        image={tileset.image ?? image}
        across={{ start: slicing.margin, side: slicing.tileWidth, spacing: slicing.spacing, count: columns }}
        down={{ start: slicing.margin, side: slicing.tileHeight, spacing: slicing.spacing, count: rows }}
        onPick={picking ? pick : undefined}
      />
      <FormActions submit={submit} disabled={fault !== undefined} autoFocus>
        <p
          className={fault ? 'form-error slice-summary' : 'slice-summary'}
          role="status"
          aria-label="Slicing"
        >
          {fault ?? `${columns} × ${rows} tiles of ${slicing.tileWidth} × ${slicing.tileHeight} px`}
          {!fault && strays.length > 0 && <span className="muted">, leaving {strays.join(' and ')}</span>}
        </p>
        {buttons}
      </FormActions>
    </form>
  );
}

import { Copy, FileArchive, FileDown } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { FormatError } from '../../formats';
import {
  arrayText,
  collisionGrid,
  cornerOf,
  csvText,
  isFromGrid,
  type LevelGrid,
  levelGrid,
  type NumberGrid,
} from '../../formats/grid';
import { tileLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { ExportOptions } from '../../share/exporter';
import { GRIDS } from '../../share/exporters';
import { downloadOrder, orderOfOpenMap } from '../../store/export/downloads';
import { levelOf, useStore } from '../../store/store';
import { Choices, Field } from '../controls/Fields';
import { copyAs, Failure, Notes, useExport } from './exporting';

const MOST_SHOWN = { width: 128, height: 128 };

/** The whole map, what blocks, or the tile layer with this id. */
type GridPart = 'map' | 'collision' | number;
type GridForm = keyof typeof GRIDS;

const optionsOf = (part: GridPart): ExportOptions =>
  part === 'map' ? {} : part === 'collision' ? { collision: true } : { layer: part };

const gridText = (grid: NumberGrid, part: GridPart, form: GridForm): string =>
  form === 'csv' ? csvText(grid) : arrayText(grid, part === 'collision' ? 'walls' : 'level');

function tryGrid(level: Level, part: GridPart): Partial<LevelGrid> & { refusal?: string } {
  try {
    if (part === 'collision') return collisionGrid(level);
    return levelGrid(
      level,
      tileLayers(level).find(({ layer }) => layer.id === part),
    );
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return { refusal: `This map makes no grid: ${error.detail}.` };
  }
}

function aboutNumbers(level: Level, part: GridPart): string {
  if (part === 'collision') return '1 where a cell blocks, and 0 where it is free.';
  if (isFromGrid(level)) return 'The numbers that this map was made from, with your edits.';
  return `${part === 'map' ? 'The topmost visible tile of each cell' : 'Each cell’s tile'}, counted from 0, and -1 for none. Objects are left out.`;
}

export function GridExport(): ReactNode {
  const level = useStore(levelOf);
  const [part, setPart] = useState<GridPart>('map');
  const [form, setForm] = useState<GridForm>('csv');
  const { grid, notes = [], refusal } = useMemo(() => tryGrid(level, part), [level, part]);
  const { run, outcome } = useExport();
  // The pane says beforehand what a grid lacks.
  const get = (options: ExportOptions): void =>
    run(async (signal) => {
      await downloadOrder(orderOfOpenMap(GRIDS[form], options), signal);
    });
  const corner = grid && cornerOf(grid, MOST_SHOWN);
  const isCut = grid && corner && corner.numbers.length < grid.numbers.length;
  return (
    <section className="share-way" aria-label="A grid of numbers">
      <h3>A grid of numbers</h3>
      <p className="muted">{aboutNumbers(level, part)}</p>
      <div className="engine-split">
        <div className="engine-options">
          <Field label="Grid of" stacked>
            <select
              className="input"
              value={part}
              onChange={({ target: { value } }) =>
                setPart(value === 'map' || value === 'collision' ? value : Number(value))
              }
            >
              <option value="map">The whole map</option>
              <option value="collision">Collision</option>
              {tileLayers(level).map(({ layer }) => (
                <option key={layer.id} value={layer.id}>
                  Layer: {layer.name}
                </option>
              ))}
            </select>
          </Field>
          <Choices
            label="Format"
            value={form}
            options={{ csv: 'CSV', js: 'JavaScript array' }}
            onChange={setForm}
          />
        </div>
        <textarea
          className="input engine-text"
          aria-label={isCut ? 'Top left corner of the grid' : 'Grid'}
          readOnly
          wrap="off"
          value={
            corner
              ? `${isCut ? '(The top left corner only. Copy or download it all below.)\n' : ''}${gridText(corner, part, form)}`
              : ''
          }
        />
      </div>
      <Failure text={refusal} />
      {grid && (
        <div className="share-row">
          <button
            type="button"
            className="button"
            onClick={() => run(() => copyAs('text/plain', Promise.resolve(gridText(grid, part, form))))}
          >
            <Copy size={15} />
            Copy grid
          </button>
          <button type="button" className="button" onClick={() => get(optionsOf(part))}>
            <FileDown size={15} />
            Download grid
          </button>
          <button type="button" className="button" onClick={() => get({ everyLayer: true })}>
            <FileArchive size={15} />
            Every layer as zip
          </button>
          {outcome}
        </div>
      )}
      <Notes label="Notes on the grid" notes={notes} />
    </section>
  );
}

import { blocks, solidObjects } from '../level/blocking';
import { geometryOf } from '../level/geometry';
import { placedLayers, tileLayers } from '../level/layerTree';
import type { Level } from '../level/level';
import { grown, ORIGIN, type Point, type Rect, samePoint } from '../level/plane';
import { clipToMap, fieldOf, wrapCell } from '../level/wrap';
import type { Lens } from './lens';
import { type Page, repaint, WHOLE_PAGE, worldOfPixels } from './pages/page';
import type { PageSource } from './pages/pageCache';
import type { Context } from './platform';
import { forEachTurnedCopy } from './things/drawFigures';
import type { Figure, Role } from './things/figure';

export const SCHEMATIC_COLOURS: Record<Role | 'empty' | 'blocking', string> = {
  empty: 'rgb(255,255,255)',
  blocking: 'rgb(0,0,0)',
  player: 'rgb(255,180,88)',
  goal: 'rgb(0,158,96)',
  pickup: 'rgb(150,214,60)',
  key: 'rgb(240,214,0)',
  door: 'rgb(140,30,90)',
  crate: 'rgb(190,134,66)',
  target: 'rgb(255,186,208)',
  portal: 'rgb(0,200,224)',
  npc: 'rgb(46,100,240)',
  robot: 'rgb(100,118,135)',
  scrap: 'rgb(188,180,170)',
  hazard: 'rgb(250,104,0)',
  bear: 'rgb(130,80,44)',
  paddle: 'rgb(220,38,70)',
  prize: 'rgb(170,90,240)',
  ladder: 'rgb(226,206,150)',
  oneway: 'rgb(0,110,120)',
};

const LINE_COLOUR = 'rgb(208,212,218)';
/** With fewer pixels a cell than this there is no room for the line between squares. */
const SMALLEST_SQUARE = 4;

/** The map as plain squares: white where it is free, black where it blocks. */
export function schematicSource(level: Level): PageSource {
  const { x, y, width, height } = fieldOf(level);
  return {
    level,
    cells: tileLayers(level).map(({ layer }) => ({ grid: layer.cells, offset: ORIGIN })),
    look: [
      ...[x, y, width, height],
      ...placedLayers(level).flatMap(({ layer, parent, offset }) => [
        layer.name,
        layer.properties,
        parent?.layer.id,
        offset.x,
        offset.y,
      ]),
      ...solidObjects(level).map(({ object }) => object),
    ],
    fine: level.orientation !== 'orthogonal',
    paint(page, pixels) {
      const roomy = geometryOf(level).step.width * page.scale.x >= SMALLEST_SQUARE;
      // A slanted edge is smoothed a little differently where a clip cuts it, so those pages are painted whole.
      const area = level.orientation === 'orthogonal' ? pixels : WHOLE_PAGE;
      if (roomy)
        repaint(page, area, (context, world) => paintSquares(context, level, world, 1 / page.scale.x));
      else paintDots(page, pixels, level);
    },
  };
}

function blocksAt(level: Level, anyCell: Point): boolean | undefined {
  const cell = wrapCell(fieldOf(level), anyCell);
  return cell && blocks(level, cell);
}

function paintSquares(context: Context, level: Level, world: Rect, line: number): void {
  const geometry = geometryOf(level);
  const cells = clipToMap(fieldOf(level), geometry.cellsUnder(world));
  if (!cells) return;
  const { tileWidth: width, tileHeight: height } = level;
  context.strokeStyle = LINE_COLOUR;
  context.lineWidth = line;
  geometry.forEachCell(cells, (x, y, left, bottom) => {
    const colour = SCHEMATIC_COLOURS[blocksAt(level, { x, y }) ? 'blocking' : 'empty'];
    if (level.orientation === 'orthogonal') {
      context.fillStyle = LINE_COLOUR;
      context.fillRect(left, bottom - height, width, height);
      context.fillStyle = colour;
      context.fillRect(left, bottom - height, width - line, height - line);
      return;
    }
    context.beginPath();
    for (const corner of geometry.cellOutline({ x, y })) context.lineTo(corner.x, corner.y);
    context.closePath();
    context.fillStyle = colour;
    context.fill();
    context.stroke();
  });
}

/** Each pixel takes the colour of the cell under its centre. */
function paintDots(page: Page, pixels: Rect, level: Level): void {
  const geometry = geometryOf(level);
  const image = page.context.createImageData(pixels.width, pixels.height);
  const world = worldOfPixels(page, pixels);
  const { data } = image;
  let last = { x: NaN, y: NaN };
  let blocked: boolean | undefined;
  for (let y = 0, at = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++, at += 4) {
      const cell = geometry.cellAt({
        x: world.x + (x + 0.5) / page.scale.x,
        y: world.y + (y + 0.5) / page.scale.y,
      });
      if (!samePoint(cell, last)) blocked = blocksAt(level, (last = cell));
      if (blocked === undefined) continue;
      data[at] = data[at + 1] = data[at + 2] = blocked ? 0 : 255;
      data[at + 3] = 255;
    }
  }
  page.context.putImageData(image, pixels.x, pixels.y);
}

/** A key or a door shows its own colour in its middle, and a crate the target under it. */
export function drawSchematicFigure(context: Context, level: Level, lens: Lens, figure: Figure): void {
  const { role, footprint, tint, sprite } = figure;
  // Only a bear's turning is more than its looks.
  const angle = role === 'bear' ? figure.angle : 0;
  drawMark(context, level, lens, { box: footprint, angle }, SCHEMATIC_COLOURS[role]);
  const inner = sprite === 'crate-on-target' ? SCHEMATIC_COLOURS.target : tint;
  const box = grown(footprint, -footprint.width / 4, -footprint.height / 4);
  if (inner) drawMark(context, level, lens, { box, angle }, inner);
}

function drawMark(
  context: Context,
  level: Level,
  lens: Lens,
  { box: whole, angle }: Pick<Figure, 'box' | 'angle'>,
  colour: string,
): void {
  const { x, y, width, height } = whole;
  const square = level.orientation === 'orthogonal';
  context.fillStyle = colour;
  const box = square ? { x, y, width: width - 1, height: height - 1 } : whole;
  forEachTurnedCopy(context, level, lens, { box, angle }, (target) => {
    if (square) {
      context.fillRect(target.x, target.y, Math.max(1, target.width), Math.max(1, target.height));
      return;
    }
    const [radiusX, radiusY] = [target.width / 2, target.height / 2];
    context.beginPath();
    context.ellipse(
      target.x + radiusX,
      target.y + radiusY,
      radiusX * 0.65,
      radiusY * 0.65,
      0,
      0,
      2 * Math.PI,
    );
    context.fill();
  });
}

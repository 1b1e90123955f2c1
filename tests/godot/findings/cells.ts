// Whether a scene has a level's cells. Nothing is assumed of how its atlases are laid out: a cell is the same if each
// of its frames paints the same pixels in the same place for as long, by the rules of 4.3 and by those of later versions.
import { forEachTile } from '../../../src/level/cells/grid';
import { geometryOf } from '../../../src/level/geometry';
import { placement } from '../../../src/level/geometry/tileShapes';
import { tileLayers } from '../../../src/level/layerTree';
import { resolveGid } from '../../../src/level/level';
import { tileSource } from '../../../src/level/tileset';
import { cellTransform } from '../reader/cells';
import { get } from '../reader/classes';
import { boundsOf, pictureOf } from '../reader/picture';
import { compose, placedNodes, shift } from '../reader/plane';

const PLAIN = { colour: [1, 1, 1, 1], blend: 0, repeat: [0, 0] };

/** What the level shows for a tile in cell 0,0. Nothing if it has no pixels. */
function framesOf(level, gid) {
  const { tileset, id, tile } = resolveGid(level.tilesets, gid) ?? {};
  if (!tileset || !tileSource(tileset, id)?.image.bytes) return [];
  const frames = tile?.animation.length ? tile.animation : [{ tileId: id }];
  return frames.flatMap(({ tileId, duration }) => {
    const { image, rect } = tileSource(tileset, tileId) ?? {};
    if (!image?.bytes) return [];
    // A frame is stretched to the size of the animated tile.
    const [place, { width, height }] = [placement(level, tileset, id, gid), tileSource(tileset, id).rect];
    const [x, y] = [width / rect.width, height / rect.height];
    const [corner, right, down] = [place({ x: 0, y: 0 }), place({ x, y: 0 }), place({ x: 0, y })];
    const axes = [right, down].flatMap(({ x, y }) => [x - corner.x, y - corner.y]);
    const region = [rect.x, rect.y, rect.width, rect.height];
    const key = tileset.image?.colourKey;
    return {
      texture: image,
      region,
      transform: [...axes, corner.x, corner.y],
      seconds: duration / 1000,
      key,
    };
  });
}

async function looksAlike(ours, theirs) {
  const [a, b] = [boundsOf(ours), boundsOf(theirs)];
  const [x, y] = [0, 1].map((side) => Math.floor(Math.min(a[side], b[side])));
  const [right, bottom] = [2, 3].map((side) => Math.ceil(Math.max(a[side], b[side])));
  if (a[0] >= b[2] || b[0] >= a[2] || a[1] >= b[3] || b[1] >= a[3]) return false;
  const area = { x, y, width: right - x, height: bottom - y };
  const [wanted, found] = await Promise.all(
    [ours, theirs].map((each) => pictureOf([{ ...PLAIN, ...each }], area)),
  );
  const key = ours.key && parseInt(ours.key.slice(-6), 16);
  for (let at = 0; ours.key && at < wanted.length; at += 4)
    if (((wanted[at] << 16) | (wanted[at + 1] << 8) | wanted[at + 2]) === key) wanted.fill(0, at, at + 4);
  return Buffer.compare(Buffer.from(wanted.buffer), Buffer.from(found.buffer)) === 0;
}

/** Half a pixel may look right at this size, and shows once the view is zoomed. */
const areInStep = (ours, theirs) =>
  [0, 1].every((side) => {
    const apart = boundsOf(ours)[side] - boundsOf(theirs)[side];
    return Math.abs(apart - Math.round(apart)) < 0.01;
  });

async function tileFinding(wanted, found, transform) {
  if (wanted.length !== found.length) return `has ${found.length} frames, not ${wanted.length}`;
  for (const [index, frame] of wanted.entries()) {
    if (wanted.length > 1 && Math.abs(frame.seconds - found[index].seconds) > 0.002)
      return `shows frame ${index} for ${found[index].seconds} s, not ${frame.seconds}`;
    const theirs = { ...found[index], transform };
    if (!areInStep(frame, theirs)) return 'is off by part of a pixel';
    if (!(await looksAlike(frame, theirs))) return `looks different in frame ${index}`;
  }
  return undefined;
}

export async function cellFindings(level, root) {
  const nodes = placedNodes(root, cameraOf(level)).filter(({ node }) => node.cells);
  const layers = tileLayers(level);
  if (nodes.length !== layers.length) return [`it has ${nodes.length} tile layers, not ${layers.length}`];
  const [findings, compared, geometry] = [[], new Map(), geometryOf(level)];
  const first = geometry.anchorOf({ x: 0, y: 0 });
  for (const [index, { layer, offset }] of layers.entries()) {
    const { node, transform } = nodes[index];
    const left = new Map(node.cells.map((cell) => [`${cell.x},${cell.y}`, cell]));
    const tell = (place, what) => findings.push(`cell ${place} of layer ${index} ${what}`);
    const cells = [];
    forEachTile(layer.cells, (x, y, gid) => cells.push({ x, y, gid }));
    for (const { x, y, gid } of cells) {
      if (!compared.has(gid)) compared.set(gid, { frames: framesOf(level, gid), seen: new Map() });
      const [{ frames, seen }, cell] = [compared.get(gid), left.get(`${x},${y}`)];
      left.delete(`${x},${y}`);
      if (frames.length > 0 && !cell) tell([x, y], 'is missing');
      if (frames.length === 0 || !cell) continue;
      const anchor = geometry.anchorOf({ x, y });
      const back = shift(first.x - anchor.x - offset.x, first.y - anchor.y - offset.y);
      if (!seen.has(cell.tile)) seen.set(cell.tile, new Set());
      for (const isLater of [false, true]) {
        const placed = compose(back, transform, cellTransform(get(node, 'tile_set').tiles, cell, isLater));
        const name = placed.map((value) => Math.round(value * 256)).join();
        if (seen.get(cell.tile).has(name)) continue;
        seen.get(cell.tile).add(name);
        const finding = await tileFinding(frames, cell.tile.frames, placed);
        if (finding) tell([x, y], `${finding}${isLater ? ' after 4.3' : ''}`);
      }
    }
    for (const place of left.keys()) tell(place, 'should be empty');
  }
  return findings;
}

/** Where the view must be for parallax to move nothing. */
export const cameraOf = ({ parallaxOrigin }) => [parallaxOrigin.x, parallaxOrigin.y];

import { add, distance, type Point } from '../../level/geometry/plane';
import { geometryOf } from '../../level/geometry';
import { findObject } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { Editor } from '../editor';
import { selectedOf } from '../objects/objects';
import { drift, nearestCopy, seenBounds } from '../objectTools/seen';
import { Refusal } from '../refusal';
import { click, type Gesture, type Pointer, type Preview } from '../tools/tool';
import { type End, endAt, endOfObject } from './ends';
import { wired, type Wiring, wiringOf } from './wiring';

/** In units of the pointer's slack: how far off the corner it lies, and how near counts as on it. */
const [OFFSET, REACH] = [2.4, 1.7];

export function selectedEnd(editor: Editor): End | undefined {
  const [only, second] = selectedOf(editor);
  return only && !second ? endOfObject(editor.level, only) : undefined;
}

/** Where the handle lies that wires are drawn from. Only a thing that is selected alone and uses a flag has one. */
export function wireHandleOf(
  editor: Editor,
  { slack, viewCentre }: Pick<Pointer, 'slack' | 'viewCentre'>,
): { end: End; at: Point } | undefined {
  const [{ level }, end] = [editor, selectedEnd(editor)];
  if (!end?.placed || end.uses.every(({ role }) => role === 'shown')) return undefined;
  const { width, height } = seenBounds(level, end.placed);
  // A point is seen as large as a cell.
  const corner = {
    x: (width || level.tileWidth) / 2 + OFFSET * slack,
    y: -(height || level.tileHeight) / 2 - OFFSET * slack,
  };
  return { end, at: add(add(end.centre, corner), drift(level, end.placed.home, viewCentre)) };
}

/** The keyboard's cursor goes from cell to cell, and would meet it by chance. */
export function wireHandleUnder(editor: Editor, pointer: Pointer): End | undefined {
  const { world, slack, by } = pointer;
  const handle = by === 'keys' ? undefined : wireHandleOf(editor, pointer);
  return handle && distance(nearestCopy(editor.level, handle.at, world), world) <= REACH * slack
    ? handle.end
    : undefined;
}

function pointedOut(level: Level, end: End | undefined): Preview {
  const painted = end && !end.placed ? end.thing : undefined;
  return {
    objectId: end?.placed?.object.id ?? 0,
    outlines: painted ? [geometryOf(level).cellOutline(painted.cell)] : [],
    cursor: 'crosshair',
  };
}

const labelOf = (wiring: Wiring | undefined): string => (wiring?.removes ? 'Remove wire' : 'Wire');

function orRefusal(plan: () => Wiring): Wiring | Refusal {
  try {
    return plan();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** A wire from `from` to the pointer. It changes nothing until it ends. */
function looseWire(editor: Editor, from: End, pointer: Pointer, hint: string): Omit<Gesture, 'move'> {
  const { level } = editor;
  const under = endAt(level, pointer);
  const to = under?.key === from.key ? undefined : under;
  const wiring = to && orRefusal(() => wiringOf(level, from, to, pointer.flagsElsewhere));
  const made = wiring instanceof Refusal ? undefined : wiring;
  const end = to ? nearestCopy(level, to.centre, pointer.world) : pointer.world;
  return {
    label: labelOf(made),
    editor,
    preview: {
      ...pointedOut(level, to),
      wire: { from: nearestCopy(level, from.centre, end), to: end, flag: made?.flag },
      note: wiring instanceof Refusal ? wiring.message : (made?.note ?? hint),
    },
    finish() {
      if (wiring instanceof Refusal) throw wiring;
      return made ? wired(editor, made) : editor;
    },
  };
}

export function dragWire(editor: Editor, from: End, pressed: Pointer): Gesture {
  const move = (pointer: Pointer): Gesture => ({
    ...looseWire(editor, from, pointer, 'Drag to what it is wired to'),
    move,
  });
  // The handle may lie over a neighbour, which a mere click must not wire.
  const resting: Gesture = {
    ...click('Wire', editor),
    move: (to) => (distance(to.world, pressed.world) < pressed.slack ? resting : move(to)),
  };
  return resting;
}

/** Wires each of the objects to what is at the pointer. Those that are wired to it already stay so. */
function allWired(start: Editor, ids: readonly number[], pointer: Pointer): Editor {
  return ids.reduce((editor, id) => {
    const { level } = editor;
    const [placed, to] = [findObject(level, id), endAt(level, pointer)];
    if (!placed || !to || to.placed?.object === placed.object) return editor;
    const wiring = wiringOf(level, endOfObject(level, placed), to, pointer.flagsElsewhere);
    return wiring.removes ? editor : wired(editor, wiring);
  }, start);
}

/** Each is worked out on what the last has left. */
const MOST_AT_ONCE = 200;

/** Waits for a press on what to wire the selection to. */
export function wireSelection(editor: Editor): Gesture {
  const { selectedObjects: ids, level } = editor;
  if (ids.length < 2) return pickWire(editor, selectedEnd(editor));
  if (ids.length > MOST_AT_ONCE) throw new Refusal(`At most ${MOST_AT_ONCE} things can be wired at once.`);
  const waiting = (pointer?: Pointer): Gesture => ({
    label: 'Wire',
    editor,
    preview: {
      ...pointedOut(level, pointer && endAt(level, pointer)),
      note: `Choose what to wire all ${ids.length} to. Esc cancels`,
    },
    move: waiting,
    press: (at) => (endAt(level, at) ? click('Wire', allWired(editor, ids, at)) : waiting(at)),
  });
  return waiting();
}

/** Waits for a press on the other end, and without `from` on both. */
function pickWire(editor: Editor, from: End | undefined, pointer?: Pointer): Gesture {
  const { level } = editor;
  const hint = from ? 'Choose what to wire it to. Esc cancels' : 'Choose a switch or a plate. Esc cancels';
  const preview =
    from && pointer
      ? looseWire(editor, from, pointer, hint).preview
      : { ...pointedOut(level, pointer && endAt(level, pointer)), note: hint };
  return {
    label: 'Wire',
    editor,
    preview,
    move: (to) => pickWire(editor, from, to),
    press(at) {
      const under = endAt(level, at);
      if (!from || !under || under.key === from.key) return pickWire(editor, from ?? under, at);
      const wiring = wiringOf(level, from, under, at.flagsElsewhere);
      return click(labelOf(wiring), wired(editor, wiring));
    },
  };
}

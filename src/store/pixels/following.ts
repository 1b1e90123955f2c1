// Keeps the open pixel editor in step with the rest of the page.
import { create } from 'zustand';
import { withoutFlips } from '../../level/cells/gid';
import { knownRaster } from '../../level/pixels/paint';
import { onMove } from '../dispatch';
import { messageOf } from '../shell/shell';
import { type State, useStore } from '../store';
import { targetInPalette, targetOfThingInHand } from './chosenTarget';
import { loadRasters } from './loadRasters';
import { closePixelEditor, usePixelEditor } from './pixelEditor';
import { usePixelView } from './pixelView';
import { frameSize, type Subject, subjectOf } from './subject';
import type { PixelTarget } from './target';
import { afterMoves, tracked } from './tracking';

/** The last subject whose images had to be decoded, once that has ended. */
export const useDecoded = create<{ readonly subject?: Subject; readonly failure?: string }>()(() => ({}));

export const isDecoded = ({ images }: Subject): boolean => images.every(({ bytes }) => knownRaster(bytes));

function decode(subject: Subject): void {
  const end = (failure?: string): unknown =>
    subjectOf() === subject && useDecoded.setState({ subject, failure });
  loadRasters(subject.images).then(
    () => end(),
    (error: unknown) => end(messageOf(error)),
  );
}

const tilesIn = ({ desk }: State): string =>
  desk.editor.stamp.gids
    .map(withoutFlips)
    .sort((a, b) => a - b)
    .join();

/** What the user has just taken up. A stamp that changes with the map or its tilesets is nobody's choice. */
function newChoice(state: State, old: State): PixelTarget | undefined {
  const [now, before] = [state.desk.editor, old.desk.editor];
  if (state.path !== old.path) return undefined;
  if (now.thingKind !== before.thingKind || now.templatePath !== before.templatePath)
    return targetOfThingInHand({ ...state, tool: 'place' });
  if (state.tool === 'place' && old.tool !== 'place') return targetOfThingInHand(state);
  if (now.stamp === before.stamp) return undefined;
  // A stamp that is only flipped or turned holds nothing new, but the same tile may be chosen again.
  const isTurned = now.stamp.gids.join() !== before.stamp.gids.join() && tilesIn(state) === tilesIn(old);
  return isTurned || !now.stamp.gids.some(Boolean) ? undefined : targetInPalette(state);
}

/** Gives a function that stops it. */
export function keepSubjectCurrent(): () => void {
  let last: Subject | undefined;
  let lastShape = '';
  function look(): void {
    const subject = subjectOf();
    if (!subject || subject === last) return;
    last = subject;
    if (!isDecoded(subject)) decode(subject);
    const shape = JSON.stringify([usePixelEditor.getState().target?.kind, frameSize(subject.frame)]);
    if (shape !== lastShape)
      usePixelView.setState({ look: undefined, cursor: undefined, repeats: undefined });
    lastShape = shape;
  }
  function follow(state: State, old: State): void {
    const { target } = usePixelEditor.getState();
    if (!target) return;
    if (state.project.id !== old.project.id) {
      closePixelEditor();
      return;
    }
    const isEdited = state.project !== old.project && state.path === old.path;
    const next = isEdited ? tracked(target, last, state, old) : (newChoice(state, old) ?? target);
    if (next !== target) usePixelEditor.setState({ target: next });
    look();
  }
  const stops = [
    useStore.subscribe(follow),
    usePixelEditor.subscribe(look),
    onMove((moves) =>
      usePixelEditor.setState(({ target }) => ({ target: target && afterMoves(target, moves) })),
    ),
  ];
  look();
  return () => stops.forEach((stop) => stop());
}

import './compare.css';
import { ChevronDown, ChevronUp, ChevronsUpDown, FileDiff, X } from 'lucide-react';
import type { DragEvent, ReactNode } from 'react';
import { COMPARE_COMMANDS } from '../../store/commands/compare';
import { compareWith, compareWithFile, flip } from '../../store/compare/actions';
import { type Baseline, closeComparison, chosenEntry, useComparison } from '../../store/compare/comparison';
import { conflictCount } from '../../store/compare/onDemand';
import { keepMine, takeBack } from '../../store/compare/takingBack';
import { showDialog } from '../../store/shell/shell';
import { getState, useStore } from '../../store/store';
import { CommandButton } from '../controls/CommandButton';
import { IconButton } from '../controls/IconButton';
import { PickMenu } from '../controls/PickMenu';
import { Tip } from '../controls/Tip';
import { ChangeDetail } from './ChangeDetail';
import { ChangeList } from './ChangeList';
import { sidesOf, summaryOf, titleOf } from './wording';

function BaselineMenu({ baseline }: { baseline: Baseline }): ReactNode {
  const hasConflicts = useStore(({ desk }) => conflictCount(desk.settled) > 0);
  const choices = [
    { kind: 'saved', label: 'The saved file', run: () => compareWith({ kind: 'saved' }) },
    { kind: 'snapshot', label: 'A snapshot…', run: () => showDialog('snapshots', getState().project) },
    { kind: 'file', label: 'A file… (or drop one here)', run: COMPARE_COMMANDS.compareWithFile.run },
    { kind: 'conflicts', label: 'The merge’s conflicts', run: () => compareWith({ kind: 'conflicts' }) },
  ];
  const items = choices
    .filter(({ kind }) => kind !== 'conflicts' || hasConflicts)
    .map((choice) => ({ ...choice, checked: choice.kind === baseline.kind }));
  const text = titleOf(baseline);
  return (
    <PickMenu items={items}>
      <button type="button" className="button compare-baseline" title={text}>
        <span className="clipped">{text}</span>
        <ChevronsUpDown size={14} />
      </button>
    </PickMenu>
  );
}

function Flipper({ isConflict }: { isConflict: boolean }): ReactNode {
  const isFlipped = useComparison(({ flipped }) => flipped !== undefined);
  const buttons = sidesOf(isConflict).map((name, at) => {
    const isOn = isFlipped === (at === 0);
    return (
      <Tip key={name} text="Flips the whole map" chord="F9">
        <button type="button" aria-pressed={isOn} onClick={() => void flip(at === 0)}>
          {name}
        </button>
      </Tip>
    );
  });
  return (
    <div className="choices" role="group" aria-label="Side on show">
      {isConflict ? buttons.reverse() : buttons}
    </div>
  );
}

/** Elsewhere on the page, a file is opened. */
function onDrop(event: DragEvent): void {
  const files = [...event.dataTransfer.files];
  if (files.length === 0) return;
  event.preventDefault();
  void compareWithFile(files);
}

/** The changes of the open map, or the conflicts that a merge left in it. */
export function ComparePanel(): ReactNode {
  const state = useComparison();
  const isPlaying = useStore(({ play }) => play !== undefined);
  const [{ baseline, result }, entry] = [state, chosenEntry(state)];
  if (!baseline) return undefined;
  const [isConflict, entries] = [baseline.kind === 'conflicts', result?.entries ?? []];
  const differs = entries.length > 0 || (result?.other !== undefined && result.note !== undefined);
  return (
    <div className="compare" onDrop={onDrop}>
      <header>
        <BaselineMenu baseline={baseline} />
        <IconButton label="Stop comparing" icon={X} small onClick={closeComparison} />
      </header>
      <div className="compare-bar">
        <output aria-label="Comparison">{summaryOf(baseline, result)}</output>
        {differs && !isPlaying && <Flipper isConflict={isConflict} />}
        {entries.length > 0 && (
          <>
            <CommandButton name="previousChange" icon={ChevronUp} small />
            <CommandButton name="nextChange" icon={ChevronDown} small />
          </>
        )}
      </div>
      {result && !differs && !isConflict && <p className="empty">Drop a map here to compare with that.</p>}
      {isPlaying && entries.length > 0 && <p className="empty">The marks come back when the game stops.</p>}
      {entries.length > 0 && (
        <ChangeList label={isConflict ? 'Conflicts' : 'Changes'} entries={entries} chosen={entry} />
      )}
      {result && entry && <ChangeDetail level={result.level} entry={entry} />}
      <span className="unseen" aria-live="polite">
        {entry && `${entry.group.name}: ${entry.words}`}
      </span>
      {differs && (
        <footer className="compare-buttons">
          {isConflict && (
            <button type="button" className="button" onClick={() => void keepMine()}>
              Keep all mine
            </button>
          )}
          <button type="button" className="button" onClick={() => void takeBack()}>
            {isConflict ? 'Take all theirs' : 'Take back all'}
          </button>
        </footer>
      )}
      <div className="compare-drop" aria-hidden>
        <FileDiff size={28} />
        <strong>Drop a map here to compare</strong>
      </div>
    </div>
  );
}

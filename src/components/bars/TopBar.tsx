import './bars.css';
import { clsx } from 'clsx';
import {
  Brush,
  Download,
  Eraser,
  Hand,
  Pipette,
  Shapes,
  SquareDashed,
  PaintBucket,
  Play,
  Redo2,
  Share2,
  Square,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommand } from '../../hooks/useCommand';
import { renameProject } from '../../store/opening';
import { showDialog } from '../../store/shell';
import { useStore } from '../../store/store';
import { CommandButton } from '../controls/CommandButton';
import { TextInput } from '../controls/Fields';
import { Tip } from '../controls/Tip';
import { ObjectButtons } from '../objects/ObjectButtons';
import { TerrainButton } from '../terrain/TerrainButton';
import { Menus } from './Menus';

function ProjectName(): ReactNode {
  const name = useStore(({ project }) => project.name);
  return (
    <TextInput
      className="project-name"
      aria-label="Project name"
      value={name}
      onCommit={renameProject}
      onInput={({ currentTarget }) => renameProject(currentTarget.value)}
    />
  );
}

function Tools(): ReactNode {
  return (
    <div className="bar-group tools" role="group" aria-label="Tools">
      <CommandButton name="hand" icon={Hand} />
      <CommandButton name="brush" icon={Brush} />
      <TerrainButton />
      <CommandButton name="eraser" icon={Eraser} />
      <CommandButton name="fill" icon={PaintBucket} />
      <CommandButton name="shape" icon={Shapes} />
      <CommandButton name="picker" icon={Pipette} />
      <CommandButton name="selectCells" icon={SquareDashed} />
      <span className="rule" />
      <ObjectButtons />
    </div>
  );
}

function UndoRedo(): ReactNode {
  const last = useStore(({ desk }) => desk.history.past.at(-1)?.label ?? '');
  const next = useStore(({ desk }) => desk.history.future.at(-1)?.label ?? '');
  return (
    <>
      <CommandButton name="undo" icon={Undo2} tip={`Undo ${last.toLowerCase()}`} />
      <CommandButton name="redo" icon={Redo2} tip={`Redo ${next.toLowerCase()}`} />
    </>
  );
}

function ShareButton(): ReactNode {
  const { enabled, run } = useCommand('share');
  return (
    <button type="button" className="button share-button" disabled={!enabled} onClick={run}>
      <Share2 size={15} />
      Share
    </button>
  );
}

function PlayButton(): ReactNode {
  const playing = useStore(({ play }) => play !== undefined);
  const { label, chord, enabled, run } = useCommand(playing ? 'stop' : 'play');
  const Icon = playing ? Square : Play;
  return (
    <Tip text={label} chord={chord}>
      <button
        type="button"
        className={clsx('button primary play-button', { stop: playing })}
        aria-label={label}
        disabled={!enabled}
        onClick={run}
      >
        <Icon size={14} fill="currentColor" />
        {label}
      </button>
    </Tip>
  );
}

export function TopBar(): ReactNode {
  return (
    <header className="top-bar">
      <div className="bar-group">
        <h1 className="logo">
          <img src="icon.png" alt="Tilewalk" width={32} height={32} />
        </h1>
        <ProjectName />
        <Menus />
      </div>
      <Tools />
      <div className="bar-group">
        <UndoRedo />
        <span className="rule" />
        <CommandButton name="save" icon={Download} />
        <button type="button" className="button" onClick={() => showDialog('gallery')}>
          Examples
        </button>
        <ShareButton />
        <PlayButton />
      </div>
    </header>
  );
}

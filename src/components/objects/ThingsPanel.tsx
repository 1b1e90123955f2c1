import { ChevronRight, Palette, SquarePen } from 'lucide-react';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { CLASSES } from '../../level/meaning/classes';
import { isThingKind, type BuiltInKind } from '../../level/meaning/kinds';
import { SPRITES } from '../../render/things/spriteOf';
import { chooseThing } from '../../store/editing/editing';
import { targetOfThingInHand } from '../../store/pixels/chosenTarget';
import { prefer } from '../../store/shell/shell';
import { getState, useStore } from '../../store/store';
import { CommandButton } from '../controls/CommandButton';
import { stepThroughRadios } from '../controls/radioGrid';
import { LevelSprite } from '../controls/Portrait';
import { onDemand } from '../onDemand';
import { Section } from '../panels/Section';
import { columnsIn, GROUP_NAMES, type GroupName, groupOf, kindsIn } from './thingGroups';
import { ThingButton } from './ThingButton';
import { useOwnThings } from './useOwnThings';
import './things.css';

const LABELS: Partial<Record<BuiltInKind, string>> = { npc: 'NPC' };

/** With the built-in ones, more than this take looking for. */
const MOST_WITHOUT_FILTER = 8;

/** A project with this many is a game of its own, and starts with the built-in ones folded. */
const ENOUGH_OWN = 4;

const OwnThings = onDemand(async () => (await import('./OwnThings')).OwnThings);

function BuiltInThings({
  kinds,
  columns = 5,
}: {
  kinds: readonly BuiltInKind[];
  columns?: number;
}): ReactNode {
  const isPlacing = useStore(({ tool }) => tool === 'place');
  const last = useStore(({ desk: { editor } }) =>
    editor.templatePath === undefined ? editor.thingKind : '',
  );
  const stop = isThingKind(last) && kinds.includes(last) ? last : kinds[0];
  return (
    <div
      className="things kinds"
      style={{ '--columns': columns } as CSSProperties}
      role="radiogroup"
      aria-label="Things"
      onKeyDown={stepThroughRadios}
    >
      {kinds.map((kind) => (
        <ThingButton
          key={kind}
          label={LABELS[kind] ?? kind}
          tip={CLASSES[kind].about}
          isChosen={isPlacing && kind === last}
          isTabStop={kind === stop}
          onClick={() => chooseThing(kind)}
        >
          <LevelSprite name={SPRITES[kind]} size={kind === 'paddle' ? 36 : 32} />
        </ThingButton>
      ))}
    </div>
  );
}

function Groups({ shown, onShow }: { shown: GroupName; onShow: (group: GroupName) => void }): ReactNode {
  return (
    <div className="thing-groups" role="group" aria-label="Groups of things">
      {GROUP_NAMES.map((name) => (
        <button
          key={name}
          type="button"
          className="toggle"
          aria-pressed={name === shown}
          onClick={() => onShow(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

/** The project's templates and classes, and after them the built-in things. */
export function ThingsPanel(): ReactNode {
  const all = useOwnThings();
  const [typed, setTyped] = useState('');
  const [group, setGroup] = useState(() => groupOf(getState().desk.editor.thingKind));
  const isFolded = useStore(({ preferences }) => preferences.foldsBuiltInThings ?? all.length >= ENOUGH_OWN);
  const holdsTemplate = useStore(
    ({ tool, desk }) => tool === 'place' && desk.editor.templatePath !== undefined,
  );
  const holdsKind = useStore((state) => targetOfThingInHand(state) !== undefined);
  const filters = all.length > MOST_WITHOUT_FILTER;
  const words = filters ? typed.toLowerCase().split(/\s+/).filter(Boolean) : [];
  const matches = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const own = all.filter(({ name, path }) => matches(path ?? name));
  const kinds = words.length > 0 ? GROUP_NAMES.flatMap(kindsIn).filter(matches) : kindsIn(group);
  const groups = <Groups shown={group} onShow={setGroup} />;
  const actions = (
    <>
      {all.length === 0 && groups}
      {filters && (
        <input
          type="search"
          className="input things-filter"
          aria-label="Filter things"
          placeholder={`Filter ${all.length.toLocaleString('en')}`}
          value={typed}
          data-takes-escape={typed !== ''}
          onKeyDown={({ key }) => key === 'Escape' && setTyped('')}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      {holdsKind && <CommandButton small name="editThingPixels" icon={Palette} />}
      {holdsTemplate && <CommandButton small name="editTemplate" icon={SquarePen} />}
    </>
  );
  return (
    <Section title="Things" actions={actions}>
      {own.length > 0 && <OwnThings things={own} />}
      {all.length > 0 && words.length === 0 && (
        <div className="built-in">
          <button
            type="button"
            className="fold"
            aria-expanded={!isFolded}
            onClick={() => prefer({ foldsBuiltInThings: !isFolded })}
          >
            <ChevronRight size={13} /> Built in
          </button>
          {!isFolded && groups}
        </div>
      )}
      {(all.length === 0 || words.length > 0 || !isFolded) && kinds.length > 0 && (
        <BuiltInThings kinds={kinds} columns={words.length > 0 ? undefined : columnsIn(group)} />
      )}
      {own.length + kinds.length === 0 && <p className="empty">Nothing matches. Try fewer letters.</p>}
    </Section>
  );
}

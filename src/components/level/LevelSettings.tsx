import { Crop, Dices, Move, Scaling } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommand } from '../../hooks/useCommand';
import type { Level } from '../../level/level';
import { inEnumOf } from '../../level/properties/customTypes';
import { levelProperties } from '../../level/properties/inheritance';
import { findProperty, type Property, withProperty } from '../../level/properties/properties';
import { allowsTeleport, forbidsDeadEnds, seedOf, type Wrap, wrapOf } from '../../level/meaning/settings';
import { type Thing, thingsOf } from '../../level/meaning/things';
import { memoize } from '../../level/memoize';
import { topologyOf } from '../../level/geometry/wrap';
import { isSmooth, startingLives } from '../../play';
import { editLevel } from '../../store/editing/editing';
import { newField } from '../../store/editing/newField';
import { CommandButton } from '../controls/CommandButton';
import { Dropdown, Field, NumberInput } from '../controls/Fields';
import { Section } from '../panels/Section';
import { onDemand } from '../onDemand';
import { MenuButton } from '../controls/CommandMenus';
import { hasCustomProperties, LevelProperties } from './LevelProperties';
import { MovementSettings } from './MovementSettings';
import { More, Switch } from '../controls/settingFields';

const LevelDetails = onDemand(async () => (await import('./LevelDetails')).LevelDetails);

export const WRAP_LABELS: Record<Wrap, string> = { none: 'None', x: 'Across', y: 'Down', both: 'Both' };

function setProperty(property: Property): void {
  editLevel(`Set ${property.name}`, (level) => {
    const old = findProperty(levelProperties(level), property.name);
    const properties = withProperty(level.properties, inEnumOf(level.types, old, property));
    return properties === level.properties ? level : { ...level, properties };
  });
}

const hasRobots = memoize((things: readonly Thing[]) => things.some(({ kind }) => kind === 'robot'));

function RobotField({ level }: { level: Level }): ReactNode {
  const { enabled, label, run } = useCommand('newField');
  return (
    enabled && (
      <>
        <Field label="Seed" about="The same seed gives the same field">
          <NumberInput value={seedOf(level)} whole least={0} most={2 ** 31 - 1} onCommit={newField} />
        </Field>
        <button type="button" className="button" onClick={run}>
          <Dices size={15} />
          {label}
        </button>
      </>
    )
  );
}

function WrapChoices({ level }: { level: Level }): ReactNode {
  const wrap = wrapOf(level);
  const { wrapX, wrapY } = topologyOf(level);
  const { staggerAxis } = level;
  const fails = (wrap === 'both' || wrap === staggerAxis) && !(staggerAxis === 'x' ? wrapX : wrapY);
  return (
    <>
      <Dropdown
        label="Wrap"
        value={wrap}
        options={WRAP_LABELS}
        onChange={(value) => setProperty({ name: 'wrap', type: 'string', value })}
      />
      {fails && (
        <p className="empty">
          An odd number of staggered {staggerAxis === 'x' ? 'columns' : 'rows'} cannot wrap. Resize by one.
        </p>
      )}
    </>
  );
}

export function LevelSettings({ level }: { level: Level }): ReactNode {
  const { width, height, tileWidth, tileHeight, infinite } = level;
  const actions = (
    <>
      <CommandButton small name="resize" icon={Scaling} />
      <MenuButton label="Crop" icon={Crop} names={['cropToSelection', 'cropToContent']} />
      <CommandButton small name="shift" icon={Move} tip="Shift, with wrap-around…" />
    </>
  );
  return (
    <Section title="Level" actions={actions}>
      <div className="section-body tight">
        <p className="muted">
          {infinite ? 'Infinite,' : `${width} × ${height}`} cells of{' '}
          {tileWidth === tileHeight ? tileWidth : `${tileWidth} × ${tileHeight}`} px
        </p>
        {!infinite && <WrapChoices level={level} />}
        <MovementSettings level={level} onSet={setProperty} />
        <Field label="Lives">
          <NumberInput
            value={startingLives(level)}
            whole
            least={1}
            most={999}
            onCommit={(value) => setProperty({ name: 'lives', type: 'int', value })}
          />
        </Field>
        {hasRobots(thingsOf(level)) && (
          <Switch
            label="Teleporting"
            about="The player may teleport away from the robots"
            checked={allowsTeleport(level)}
            onChange={(value) => setProperty({ name: 'teleport', type: 'bool', value })}
          />
        )}
        <RobotField level={level} />
        <More
          label="More level settings"
          properties={<LevelProperties level={level} />}
          hasProperties={hasCustomProperties(level)}
        >
          {(!isSmooth(level) || forbidsDeadEnds(level)) && (
            <Switch
              label="Never stuck"
              about="It is a problem if the player can get stuck in the level that starts in this map"
              checked={forbidsDeadEnds(level)}
              onChange={(value) => setProperty({ name: 'noDeadEnds', type: 'bool', value })}
            />
          )}
          <LevelDetails level={level} />
        </More>
      </div>
    </Section>
  );
}

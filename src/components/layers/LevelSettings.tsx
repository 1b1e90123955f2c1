import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommand } from '../../hooks/useCommand';
import type { Level } from '../../level/level';
import { type Property, withProperty } from '../../level/properties';
import { movementOf, seedOf, type Wrap, wrapOf } from '../../level/settings';
import { startingLives } from '../../play';
import { editLevel } from '../../store/editing';
import { newField } from '../../store/newField';
import { Choices, Field, NumberInput } from '../controls/Fields';
import { Section } from '../panels/Section';

export const WRAP_LABELS: Record<Wrap, string> = { none: 'None', x: 'Across', y: 'Down', both: 'Both' };

function setProperty(property: Property): void {
  editLevel(`Set ${property.name}`, (level) => ({
    ...level,
    properties: withProperty(level.properties, property),
  }));
}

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

export function LevelSettings({ level }: { level: Level }): ReactNode {
  const { width, height, tileWidth, tileHeight, infinite } = level;
  return (
    <Section title="Level">
      <div className="section-body">
        <p className="muted">
          {infinite ? 'Infinite,' : `${width} × ${height}`} cells of{' '}
          {tileWidth === tileHeight ? tileWidth : `${tileWidth} × ${tileHeight}`} px
        </p>
        {!infinite && (
          <Choices
            label="Wrap"
            value={wrapOf(level)}
            options={WRAP_LABELS}
            onChange={(value) => setProperty({ name: 'wrap', type: 'string', value })}
          />
        )}
        <Choices
          label="Movement"
          value={movementOf(level)}
          options={{ grid: 'Four ways', grid8: 'Eight ways' }}
          onChange={(value) => setProperty({ name: 'movement', type: 'string', value })}
        />
        <Field label="Lives">
          <NumberInput
            value={startingLives(level)}
            whole
            least={1}
            most={999}
            onCommit={(value) => setProperty({ name: 'lives', type: 'int', value })}
          />
        </Field>
        <RobotField level={level} />
      </div>
    </Section>
  );
}

import type { ThingKind } from '../../level/things';

/** The part of the editor that the object tools keep. */
export interface ObjectSettings {
  /** What the place tool places. */
  readonly thingKind: ThingKind;
  readonly selectedObjects: readonly number[];
}

export const OBJECT_SETTINGS: ObjectSettings = { thingKind: 'player', selectedObjects: [] };

import { CopyPlus, type LucideIcon, Mountain, WandSparkles } from 'lucide-react';
import type { ComponentType } from 'react';
import { showRulesPage } from '../../store/rules/rulesEditor';
import { onDemand } from '../onDemand';
import type { WayProps } from './openRules';

/** A way to get rules other than by hand. */
export interface Way {
  readonly name: string;
  readonly label: string;
  /** One short sentence. */
  readonly about: string;
  readonly icon: LucideIcon;
  /** It starts from the rules that there are, so it is offered only once there are some. */
  readonly needsRules?: boolean;
  /** Fills the panel below its title and a way back. It may be a dialog instead. */
  readonly Content: ComponentType<WayProps>;
}

/** In the order in which they are offered. */
export const WAYS: readonly Way[] = [
  {
    name: 'example',
    label: 'From an example',
    about: 'Dress a small patch, and the rules are worked out.',
    icon: WandSparkles,
    Content: onDemand(
      async () => (await import('./example/ExampleDialog')).ExampleDialog,
      () => showRulesPage(),
    ),
  },
  {
    name: 'terrain',
    label: 'From a terrain',
    about: 'Start from a terrain, or from a block of edges and corners on the sheet.',
    icon: Mountain,
    Content: onDemand(async () => (await import('./fromSheet/TerrainWay')).TerrainWay, showRulesPage),
  },
  {
    name: 'reuse',
    label: 'On another block or sheet',
    about: 'Copy these rules for other tiles that lie the same way.',
    icon: CopyPlus,
    needsRules: true,
    Content: onDemand(async () => (await import('./fromSheet/ReuseWay')).ReuseWay, showRulesPage),
  },
];

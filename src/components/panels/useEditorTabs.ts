import { Diff, type LucideIcon, Palette, WandSparkles } from 'lucide-react';
import type { PanelName } from '../../store/shell/panels';
import { useIsComparing } from '../compare/compareTab';
import { useArePixelsOpen } from '../pixels/pixelsTab';
import { useAreRulesOpen } from '../rules/rulesTab';
import { ownTab, panelsAt, type Tab } from './PanelTabs';

interface Needs {
  readonly icon: LucideIcon;
  /** Of its sidebar, in CSS pixels. */
  readonly width: number;
}

/** A tab for each panel that is only there while something is open in it. */
export function useEditorTabs(): (Tab & Needs)[] {
  const open: Partial<Record<PanelName, Needs | false>> = {
    rules: useAreRulesOpen() && { icon: WandSparkles, width: 340 },
    pixels: useArePixelsOpen() && { icon: Palette, width: 420 },
    compare: useIsComparing() && { icon: Diff, width: 320 },
  };
  return panelsAt('editor').flatMap((panel) => {
    const needs = open[panel.name];
    return needs ? { ...ownTab(panel), ...needs } : [];
  });
}

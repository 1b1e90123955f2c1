import { create } from 'zustand';

export type PanelName =
  | 'tiles'
  | 'terrains'
  | 'things'
  | 'objects'
  | 'files'
  | 'find'
  | 'problems'
  | 'layers'
  | 'rules'
  | 'pixels'
  | 'compare'
  | 'inspector'
  | 'overview';

/** The parts of the page that can be asked to take the focus. */
export type Part = PanelName | 'map' | 'menus';

interface Panels {
  /** Those that have been asked for, the latest first. Of tabs that share a place, the latest is on show. */
  readonly order: readonly PanelName[];
  /** On a phone the panels are in a sheet, which is shut until one is asked for. */
  readonly isSheetOpen: boolean;
  /** The part that was last asked to take the focus. It is a new object each time. */
  readonly asked?: { readonly part: Part };
}

export const usePanels = create<Panels>()(() => ({ order: [], isSheetOpen: false }));

/** Brings a panel to the front, wherever this layout has it. The focus stays where it is. */
export const showPanel = (name: PanelName): void =>
  usePanels.setState(({ order }) => ({
    order: [name, ...order.filter((other) => other !== name)],
    isSheetOpen: true,
  }));

export const shutSheet = (): void => usePanels.setState({ isSheetOpen: false });

/** Shows a part and gives it the focus. */
export function goToPart(part: Part): void {
  if (part !== 'map' && part !== 'menus') showPanel(part);
  usePanels.setState({ asked: { part } });
}

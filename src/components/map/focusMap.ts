export const MAP_ID = 'map';

/** For a popup that closes: the keys go back to the map, unless another popup has taken over. */
export function focusMap(event: Event): void {
  event.preventDefault();
  if (!document.querySelector('[role=dialog], [role=alertdialog], [role=menu]'))
    document.getElementById(MAP_ID)?.focus();
}

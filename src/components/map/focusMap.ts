export const MAP_ID = 'map';

/** For a popup that closes: the keys go back to the map, unless another popup or a row's name field has taken over. */
export function focusMap(event: Event): void {
  event.preventDefault();
  if (!document.querySelector('[role=dialog], [role=alertdialog], [role=menu], .row input:focus'))
    document.getElementById(MAP_ID)?.focus();
}

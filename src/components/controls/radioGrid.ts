import type { KeyboardEvent } from 'react';
import { ARROWS } from '../../hooks/events';

/** For radio buttons in rows and columns: an arrow chooses the one that lies that way. */
export function stepThroughRadios(event: KeyboardEvent): void {
  const step = ARROWS.get(event.key);
  if (!step || event.altKey) return;
  event.preventDefault();
  const radios = [...event.currentTarget.querySelectorAll<HTMLElement>('[role=radio]')];
  const columns = radios.filter(({ offsetTop }) => offsetTop === radios[0]?.offsetTop).length;
  const next = radios[radios.findIndex((radio) => radio === event.target) + step.x + step.y * columns];
  next?.focus();
  next?.click();
}

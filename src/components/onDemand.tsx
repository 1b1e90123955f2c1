import { type ComponentType, lazy, useEffect } from 'react';
import { notify } from '../store/shell';

export const NOT_LOADED =
  'A part of Tilewalk could not be loaded. Check the connection, then reload the page.';

/** As `lazy`, but a part that does not arrive is reported and closed, instead of taking the page with it. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  close?: () => void,
): ComponentType<Props> {
  function NotLoaded(): null {
    useEffect(() => {
      notify({ kind: 'error', text: NOT_LOADED });
      close?.();
    }, []);
    return null;
  }
  return lazy(async () => ({ default: await load().catch(() => NotLoaded) }));
}

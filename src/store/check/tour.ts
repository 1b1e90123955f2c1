// Steps through the places of a problem that has several.
import { create } from 'zustand';
import type { Problem } from '../../check/problem';
import type { Point } from '../../level/geometry/plane';

type Stop = Pick<Problem, 'path' | 'cell'>;
export type Toured = Stop & Partial<Pick<Problem, 'text' | 'others'>>;

interface Tour {
  /** Of the problem that was last gone to. */
  readonly name?: string;
  readonly stop: number;
}

export const useTour = create<Tour>()(() => ({ stop: 0 }));

const nameOf = ({ path, cell, text }: Toured): string => JSON.stringify([path, cell, text]);

export const placesOf = ({ path, cell, others = [] }: Toured): Stop[] => [{ path, cell }, ...others];

/** Which of its places was last gone to. Nothing once another problem was. */
export const stopOf = ({ name, stop }: Tour, problem: Toured): number | undefined =>
  name === nameOf(problem) ? stop : undefined;

/** Moves on to the next of its places, and gives that with the others in the same map. */
export function nextStop(problem: Toured): Stop & { readonly others: readonly Point[] } {
  const places = placesOf(problem);
  const stop = ((stopOf(useTour.getState(), problem) ?? -1) + 1) % places.length;
  useTour.setState({ name: nameOf(problem), stop });
  const { path, cell } = places[stop] ?? problem;
  const others = places.flatMap((each, at) => (at !== stop && each.path === path ? (each.cell ?? []) : []));
  return { path, cell, others };
}

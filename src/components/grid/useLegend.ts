import { useMemo, useState } from 'react';
import {
  guessFirst,
  type Legend,
  legendOf,
  type Palette,
  type ReadGrid,
  type Wishes,
} from '../../formats/grid';

export type Choose = (number: number, wish: NonNullable<ReturnType<Wishes['chosen']['get']>>) => void;

interface LegendChoices {
  readonly legend: Legend | undefined;
  readonly palette: Palette | undefined;
  readonly setPalette: (palette: Palette | undefined) => void;
  readonly setFirst: (first: Wishes['first']) => void;
  readonly choose: Choose;
}

/** The guesses for a grid, and the user's choices over them. Choices outlast changes to the text. */
export function useLegend(grid: ReadGrid | undefined, palettes: readonly Palette[]): LegendChoices {
  const [picked, setPicked] = useState<Palette>();
  const [reading, setReading] = useState<Pick<Wishes, 'first'>>();
  const [chosen, setChosen] = useState<Wishes['chosen']>(new Map());
  const guessed = useMemo(() => grid && guessFirst(grid), [grid]);
  const first = reading ? reading.first : guessed;
  // Tile ids are those of the user's own sheet, if the open map has one.
  const palette = picked ?? (first === undefined ? undefined : palettes[1]) ?? palettes[0];
  const legend = useMemo(
    () => grid && palette && legendOf(grid, { palette, first, chosen }),
    [grid, palette, first, chosen],
  );
  const keepRolesOnly = (): void =>
    setChosen(new Map([...chosen].map(([number, { role }]) => [number, { role }])));
  return {
    legend,
    palette,
    setPalette(next) {
      setPicked(next);
      keepRolesOnly();
    },
    setFirst(next) {
      setReading({ first: next });
      keepRolesOnly();
    },
    choose: (number, wish) =>
      setChosen(new Map([...[...chosen].filter(([each]) => each !== number), [number, wish]])),
  };
}

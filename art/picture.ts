/** Rows of equal length, one palette character a pixel. */
export type Picture = readonly string[];

/** A picture, and where its top left corner goes. */
export type Placed = readonly [picture: Picture, x?: number, y?: number];

/** Whether a pixel is inside. */
export type Shape = (x: number, y: number) => boolean;

export const CLEAR = '.';

export function widthOf(picture: Picture): number {
  return picture[0]?.length ?? 0;
}

/** Clear outside the picture. */
export function pixelAt(picture: Picture, x: number, y: number): string {
  return picture[y]?.[x] ?? CLEAR;
}

/** Reads an indented text grid. */
export function grid(text: string): Picture {
  const rows = text.trim().split(/\s+/);
  const ragged = rows.find((row) => row.length !== widthOf(rows));
  if (ragged) throw new Error(`The row "${ragged}" is not ${widthOf(rows)} wide like the first of its grid.`);
  return rows;
}

export function paint(width: number, height: number, colourAt: (x: number, y: number) => string): Picture {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => colourAt(x, y)).join(''),
  );
}

export function repaint(picture: Picture, change: (colour: string, x: number, y: number) => string): Picture {
  return paint(widthOf(picture), picture.length, (x, y) => change(pixelAt(picture, x, y), x, y));
}

export function filled(colour: string, width = 16, height = width): Picture {
  return paint(width, height, () => colour);
}

/** Later pictures cover earlier ones; whatever falls outside `base` is cut off. */
export function stack(base: Picture, ...layers: Placed[]): Picture {
  const rows = base.map((row) => row.split(''));
  for (const [picture, left = 0, top = 0] of layers) {
    picture.forEach((line, y) => {
      const row = rows[top + y] ?? [];
      line.split('').forEach((colour, x) => {
        if (colour !== CLEAR && left + x in row) row[left + x] = colour;
      });
    });
  }
  return rows.map((row) => row.join(''));
}

/** Stacks pictures on a clear 16 px square. */
export function cell(...layers: Placed[]): Picture {
  return stack(filled(CLEAR), ...layers);
}

export function crop(picture: Picture, left: number, top: number, width = 16, height = width): Picture {
  return paint(width, height, (x, y) => pixelAt(picture, left + x, top + y));
}

export function flipped(picture: Picture): Picture {
  return repaint(picture, (_, x, y) => pixelAt(picture, widthOf(picture) - 1 - x, y));
}

/** Swaps rows and columns, which keeps the light at the top left. */
export function transposed(picture: Picture): Picture {
  return paint(picture.length, widthOf(picture), (x, y) => pixelAt(picture, y, x));
}

/** Completes a picture from its left half. */
export function symmetric(half: Picture): Picture {
  return stack(filled(CLEAR, widthOf(half) * 2, half.length), [half], [flipped(half), widthOf(half)]);
}

/** Replaces each colour in `from` with the one at the same place in `to`. */
export function recoloured(picture: Picture, from: string, to: string): Picture {
  return repaint(picture, (colour) => to[from.indexOf(colour)] ?? colour);
}

/** Draws a line round the shape, within the picture's own size. */
export function outlined(picture: Picture, line: string): Picture {
  const drawn = (x: number, y: number): boolean => pixelAt(picture, x, y) !== CLEAR;
  return repaint(picture, (colour, x, y) =>
    !drawn(x, y) && (drawn(x - 1, y) || drawn(x + 1, y) || drawn(x, y - 1) || drawn(x, y + 1))
      ? line
      : colour,
  );
}

export function enlarged(picture: Picture, factor: number): Picture {
  return paint(widthOf(picture) * factor, picture.length * factor, (x, y) =>
    pixelAt(picture, Math.floor(x / factor), Math.floor(y / factor)),
  );
}

/** An oval that fills the given size. */
export function oval(colour: string, width: number, height: number): Picture {
  return paint(width, height, (x, y) =>
    Math.hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1) <= 1 ? colour : CLEAR,
  );
}

export function shadow(width: number, height: number): Picture {
  return oval('-', width, height);
}

import './pixels.css';
import { memo, type ReactNode, useMemo } from 'react';
import { coloursIn, coloursOf } from '../../edit/pixels/colours';
import type { LevelImage } from '../../level/image';
import { knownRaster } from '../../level/pixels/paint';
import type { Pixel } from '../../level/pixels/raster';
import { cssColour } from '../../level/properties/colour';
import { choosePixelSettings } from '../../store/pixels/commands';
import type { Frame } from '../../store/pixels/subject';
import { getState, useStore } from '../../store/store';
import { stepThroughRadios } from '../controls/radioGrid';
import { ColourInput } from '../properties/inputs';
import { colourOfPixel, pixelName, pixelOfColour } from './colourNames';

/** For a sheet that has fewer colours than these. */
const STARTERS =
  '000000 55596b a4a9b5 ffffff 8c2438 e0453a f2913d fad959 5e3b28 a9703f f3c9a0 23603f 5cb548 2b3f8f 4aa3e8 9257c4'
    .split(' ')
    .map(pixelOfColour);

/** About as many as show without scrolling. */
const IN_SIGHT = 44;

/** Whoever chooses a colour means to draw with it. */
function chooseColour(colour: Pixel): void {
  const { tool } = getState().desk.editor.pixels;
  choosePixelSettings({ colour, tool: tool === 'eraser' || tool === 'picker' ? 'pencil' : tool });
}

const useColour = (): Pixel => useStore(({ desk }) => (desk.active?.before ?? desk.editor).pixels.colour);

/** Any colour, with its alpha. */
export function PixelColour(): ReactNode {
  const pixel = useColour();
  function commit(colour: string): void {
    const typed = colour ? pixelOfColour(colour) : 0;
    // After a clear pixel was picked, another colour would stay unseen.
    const isUnseen = pixel >>> 24 === 0 && typed >>> 24 === 0 && colour !== '';
    chooseColour(isUnseen ? (typed | 0xff000000) >>> 0 : typed);
  }
  return (
    <div className="pixel-colour">
      <ColourInput label="Colour" value={colourOfPixel(pixel)} onCommit={commit} />
    </div>
  );
}

const Swatch = memo(function Swatch({
  pixel,
  isChosen,
  isTabStop,
}: {
  pixel: Pixel;
  isChosen: boolean;
  isTabStop: boolean;
}): ReactNode {
  return (
    <button
      type="button"
      role="radio"
      aria-label={pixelName(pixel)}
      title={pixelName(pixel)}
      aria-checked={isChosen}
      tabIndex={isTabStop ? 0 : -1}
      style={{ color: cssColour(colourOfPixel(pixel)) }}
      onClick={() => chooseColour(pixel)}
    />
  );
});

function Swatches({ label, pixels }: { label: string; pixels: readonly Pixel[] }): ReactNode {
  const chosen = useColour();
  const stop = pixels.includes(chosen) ? chosen : pixels[0];
  return (
    <div className="pixel-swatches" role="radiogroup" aria-label={label} onKeyDown={stepThroughRadios}>
      {pixels.map((pixel) => (
        <Swatch key={pixel} pixel={pixel} isChosen={pixel === chosen} isTabStop={pixel === stop} />
      ))}
    </div>
  );
}

/** The colours that an image has, once it is decoded for editing. If they are many, those of `frame` come first. */
export function PixelPalette({ image, frame }: { image: LevelImage | undefined; frame?: Frame }): ReactNode {
  const [raster, colourKey] = [knownRaster(image?.bytes), image?.colourKey];
  const own = useMemo(() => (raster ? coloursOf(raster, undefined, { colourKey }) : []), [raster, colourKey]);
  const near = useMemo(
    () => (frame && own.length > IN_SIGHT ? coloursIn(frame.parts, IN_SIGHT) : []),
    [frame, own],
  );
  return (
    <div className="pixel-palette">
      {near.length > 0 && <Swatches label="The picture’s colours" pixels={near} />}
      {raster && own.length < STARTERS.length && <Swatches label="Colours to start with" pixels={STARTERS} />}
      {own.length > 0 && <Swatches label="The sheet’s colours" pixels={own} />}
    </div>
  );
}

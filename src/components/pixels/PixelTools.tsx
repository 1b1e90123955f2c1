import './pixels.css';
import {
  Circle,
  ClipboardPaste,
  Columns2,
  Copy,
  Eraser,
  FlipHorizontal2,
  FlipVertical2,
  type LucideIcon,
  PaintBucket,
  PaintRoller,
  Pencil,
  Pipette,
  RotateCw,
  Rows2,
  Slash,
  Square,
  SquareDashed,
  Trash2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { LARGEST_SIZE } from '../../edit/pixels/settings';
import { usePixels } from '../../hooks/pixels/usePixels';
import { keysIn, modeOf } from '../../store/commands/command';
import {
  choosePixelSettings,
  PIXEL_COMMANDS,
  type PixelCommandName,
  type SurfaceOf,
} from '../../store/pixels/commands';
import { editorSurface } from '../../store/pixels/drawing';
import { useStore } from '../../store/store';
import { NumberInput } from '../controls/Fields';
import { IconButton } from '../controls/IconButton';

interface OnSurface {
  /** Without it, the pixel editor's. */
  readonly surfaceOf?: SurfaceOf;
}

interface Props extends OnSurface {
  readonly name: PixelCommandName;
  readonly icon: LucideIcon;
  readonly tip?: string;
  readonly small?: boolean;
}

export function PixelButton({ name, surfaceOf = editorSurface, ...rest }: Props): ReactNode {
  const command = PIXEL_COMMANDS[name];
  const chord = useStore((state) => keysIn(command, modeOf(state))[0]);
  const checked = usePixels((state) => command.checked?.(state));
  return (
    <IconButton
      label={command.label}
      chord={chord}
      aria-pressed={checked}
      onClick={() => command.run(surfaceOf)}
      {...rest}
    />
  );
}

export function PixelTools(): ReactNode {
  return (
    <div className="pixel-tools tools" role="group" aria-label="Pixel tools">
      <PixelButton name="pencil" icon={Pencil} />
      <PixelButton name="eraser" icon={Eraser} />
      <PixelButton name="fill" icon={PaintBucket} />
      <PixelButton name="line" icon={Slash} />
      <PixelButton name="rectangle" icon={Square} />
      <PixelButton name="ellipse" icon={Circle} />
      <PixelButton name="picker" icon={Pipette} />
      <PixelButton name="select" icon={SquareDashed} />
    </div>
  );
}

/** The choices that go with the pixel tool in hand. */
export function PixelToolOptions(props: OnSurface): ReactNode {
  const tool = useStore(({ desk }) => desk.editor.pixels.tool);
  const size = useStore(({ desk }) => desk.editor.pixels.size);
  return (
    <div className="pixel-group">
      {!['fill', 'picker', 'select'].includes(tool) && (
        <label className="pencil-size">
          <span>Size</span>
          <NumberInput
            label="Size of the pencil"
            whole
            least={1}
            most={LARGEST_SIZE}
            value={size}
            onCommit={(typed) => choosePixelSettings({ size: typed })}
          />
        </label>
      )}
      {tool === 'select' && (
        <>
          <PixelButton small name="copy" icon={Copy} {...props} />
          <PixelButton small name="paste" icon={ClipboardPaste} {...props} />
          <PixelButton small name="delete" icon={Trash2} {...props} />
        </>
      )}
      {(tool === 'rectangle' || tool === 'ellipse') && <PixelButton small name="filled" icon={PaintRoller} />}
    </div>
  );
}

/** Mirrored drawing, and flipping and turning the selection or the whole. */
export function PixelTurns(props: OnSurface): ReactNode {
  return (
    <div className="pixel-group">
      <PixelButton small name="mirrorX" icon={Columns2} />
      <PixelButton small name="mirrorY" icon={Rows2} />
      <span className="rule" />
      <PixelButton small name="flipX" icon={FlipVertical2} {...props} />
      <PixelButton small name="flipY" icon={FlipHorizontal2} {...props} />
      <PixelButton small name="turnRight" icon={RotateCw} {...props} />
    </div>
  );
}

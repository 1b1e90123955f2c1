import { Layers2, Pause, Play } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { shallow } from 'zustand/shallow';
import { watchPixelEditor } from '../../hooks/pixels/usePixels';
import { type Painter, useLiveCanvas } from '../../hooks/useLiveCanvas';
import { useDecoded } from '../../store/pixels/following';
import { showFrame } from '../../store/pixels/frames';
import { usePixelView } from '../../store/pixels/pixelView';
import { type Subject, subjectOf } from '../../store/pixels/subject';
import { IconButton } from '../controls/IconButton';
import { stepThroughRadios } from '../controls/radioGrid';
import { framePicture } from './framePicture';
import { PixelButton } from './PixelTools';

/** Behind another tab, the preview rests. */
const isHidden = (): boolean => usePixelView.getState().size.width === 0;

/** Without `at`, the frames play. */
function framePainter(side: number, at?: number): Painter {
  const pictureOf = framePicture();
  const size = { width: side, height: side };
  return {
    size: () => size,
    inputs: (state) => [subjectOf(state), state.desk.editor.paint],
    watch(repaint) {
      let last: readonly unknown[] = [];
      return watchPixelEditor(() => {
        const now = [subjectOf(), useDecoded.getState(), isHidden()];
        if (!shallow(now, last)) repaint();
        last = now;
      });
    },
    paint(context, state, pixelRatio, clock) {
      if (isHidden()) return;
      const frames = subjectOf(state)?.frames ?? [];
      const frame = frames[at ?? clock.frameOf(frames.map(({ duration }) => duration))];
      if (!frame) return;
      const picture = pictureOf(frame, state.desk.editor.paint);
      const fit = (side * pixelRatio) / Math.max(picture.width, picture.height);
      const [width = 0, height = 0] = [picture.width, picture.height].map(
        (length) => length * (Math.floor(fit) || fit),
      );
      const margin = (length: number): number => Math.round((side * pixelRatio - length) / 2);
      context.imageSmoothingEnabled = fit < 1;
      context.drawImage(picture, margin(width), margin(height), width, height);
    },
  };
}

function FramePicture({ side, at }: { side: number; at?: number }): ReactNode {
  const canvas = useLiveCanvas(useCallback(() => framePainter(side, at), [side, at]));
  return <canvas ref={canvas} style={{ width: side, height: side }} aria-hidden />;
}

function Preview({ at }: { at: number }): ReactNode {
  const [plays, setPlays] = useState(true);
  return (
    <div className="frame-preview">
      <FramePicture side={48} at={plays ? undefined : at} />
      <IconButton
        small
        label={plays ? 'Pause the preview' : 'Run the preview'}
        icon={plays ? Pause : Play}
        onClick={() => setPlays(!plays)}
      />
    </div>
  );
}

const reveal = (element: HTMLElement | null): void =>
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });

/** The frames of an animation or a pose, and how they look in motion. `children` are buttons that add more. */
export function FrameStrip({ subject, children }: { subject: Subject; children?: ReactNode }): ReactNode {
  const { frames, at: chosen } = subject;
  const moves = frames.length > 1;
  return (
    <div className="frame-strip">
      {moves && <Preview at={chosen} />}
      {moves && (
        <div className="frame-list" role="radiogroup" aria-label="Frames" onKeyDown={stepThroughRadios}>
          {frames.map(({ duration }, at) => (
            <button
              key={at}
              ref={at === chosen ? reveal : undefined}
              type="button"
              role="radio"
              aria-label={`Frame ${at + 1}`}
              aria-checked={at === chosen}
              title={`Frame ${at + 1}, ${duration} ms`}
              tabIndex={at === chosen ? 0 : -1}
              onClick={() => showFrame(at)}
            >
              <FramePicture side={32} at={at} />
              {at + 1}
            </button>
          ))}
        </div>
      )}
      {children}
      {moves && <PixelButton small name="onionSkin" icon={Layers2} />}
    </div>
  );
}

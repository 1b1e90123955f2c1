import './pixels.css';
import { Grid3x3, Repeat, Scan, X, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { focusMap, focusPart } from '../../hooks/keyboard/focus';
import { usePixelKeys } from '../../hooks/pixels/usePixelKeys';
import { usePixels } from '../../hooks/pixels/usePixels';
import { copyWarning } from '../../project/painting/copies';
import { isDecoded, keepSubjectCurrent, useDecoded } from '../../store/pixels/following';
import { closePixelEditor } from '../../store/pixels/pixelEditor';
import { type Subject, subjectOrFault } from '../../store/pixels/subject';
import { usePanels } from '../../store/shell/panels';
import { IconButton } from '../controls/IconButton';
import { FrameActions } from '../sheets/FrameActions';
import { TileUses } from '../sheets/TileUses';
import { FrameStrip } from './FrameStrip';
import { PixelCanvas, PixelReadout } from './PixelCanvas';
import { PixelColour, PixelPalette } from './PixelColours';
import { PixelButton, PixelToolOptions, PixelTools, PixelTurns } from './PixelTools';
import { PoseChoice } from './PoseChoice';

function Drawing({ subject }: { subject: Subject }): ReactNode {
  const failure = useDecoded((decoded) => (decoded.subject === subject ? decoded.failure : undefined));
  const warning = copyWarning(subject.images);
  const isReady = usePixels(() => isDecoded(subject));
  return (
    <>
      <div className="pixel-bar pixel-toolbar">
        <PixelTools />
        <PixelToolOptions />
      </div>
      <div className="pixel-stage" aria-busy={!isReady && !failure}>
        <PixelCanvas />
        {isReady && warning && <p className="copy-warning">{warning}</p>}
        {!isReady && (
          <p className={failure ? 'form-error' : 'muted'} role="status">
            {failure ?? 'Opening the image…'}
          </p>
        )}
      </div>
      <div className="pixel-bar pixel-viewbar">
        <PixelTurns />
        <PixelReadout />
        <div className="pixel-group">
          <PixelButton small name="repeat" icon={Repeat} tip="Repeat the picture, to draw across its seams" />
          <PixelButton small name="grid" icon={Grid3x3} />
          <PixelButton small name="zoomOut" icon={ZoomOut} />
          <PixelButton small name="zoomIn" icon={ZoomIn} />
          <PixelButton small name="fit" icon={Scan} />
        </div>
      </div>
      <FrameStrip subject={subject}>
        <FrameActions subject={subject} />
      </FrameStrip>
      <div className="pixel-colours">
        <PixelColour />
        <PixelPalette image={subject.frame.parts.find(Boolean)?.image} frame={subject.frame} />
      </div>
    </>
  );
}

function close(): void {
  focusMap();
  closePixelEditor();
}

let answered: unknown;

/** The panel may arrive after it was asked to take the focus. */
function takeFocusIfAsked(): void {
  const { asked } = usePanels.getState();
  if (asked?.part === 'pixels' && asked !== answered) focusPart('pixels');
  answered = asked;
}

export function PixelsPanel(): ReactNode {
  const ref = useRef<HTMLElement>(null);
  const subject = usePixels(subjectOrFault);
  useEffect(keepSubjectCurrent, []);
  useEffect(takeFocusIfAsked, []);
  usePixelKeys(ref);
  const isThere = typeof subject === 'object';
  return (
    <section ref={ref} className="pixels" aria-label="Pixel editor" tabIndex={-1}>
      <header className="pixel-bar">
        <h2 className="clipped spacer">{isThere ? subject.title : 'Nothing to draw on'}</h2>
        {isThere && <TileUses />}
        {isThere && <PoseChoice subject={subject} />}
        <IconButton small label="Close the pixel editor" icon={X} onClick={close} />
      </header>
      {isThere ? (
        <Drawing subject={subject} />
      ) : (
        <p className="empty">{subject} Choose a tile or a thing to go on.</p>
      )}
    </section>
  );
}

import { Lightbulb, Pause, Rewind, Volume2, VolumeX } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { counted } from '../../level/wording';
import { TICK_MS } from '../../play';
import { type Scale, scaleOf } from '../../runtime/rewind';
import { scrubTo } from '../../store/play/input';
import { type State, useStore } from '../../store/store';
import { CommandButton } from '../controls/CommandButton';
import { focusMap } from '../../hooks/keyboard/focus';
import { useHasTurns } from './advice/Advice';

function textOf({ unit, position }: Scale): string {
  if (unit === 'moves') return counted(position, 'move');
  const seconds = (position * TICK_MS) / 1000;
  return `${Math.floor(seconds / 60)}:${(Math.floor((seconds % 60) * 10) / 10).toFixed(1).padStart(4, '0')}`;
}

/** Scrubs through the run. It moves on every tick, so it is kept up to date without React. */
export function Timeline(): ReactNode {
  const slider = useRef<HTMLInputElement>(null);
  const label = useRef<HTMLSpanElement>(null);
  const track = useRef<HTMLDivElement>(null);
  const muted = useStore(({ preferences }) => preferences.muted);
  const isLost = useStore(({ advice }) => advice.loss !== undefined);
  const hasTurns = useHasTurns();
  useEffect(() => {
    function show({ play, advice: { loss } }: State): void {
      if (!play || !slider.current || !label.current) return;
      const scale = scaleOf(play.run);
      const text = textOf(scale);
      Object.assign(slider.current, { max: scale.length, value: scale.position });
      if (loss) {
        const lost = scale.unit === 'moves' ? loss.moves[1] : loss.before.time;
        track.current?.style.setProperty('--lost', String(lost / Math.max(1, scale.length)));
      }
      if (label.current.textContent === text) return;
      label.current.textContent = slider.current.ariaValueText = text;
    }
    show(useStore.getState());
    return useStore.subscribe(show);
  }, []);
  return (
    <div className="timeline">
      <CommandButton name="takeBack" icon={Rewind} tip="Take back a move; hold the key to rewind" small />
      <CommandButton name="pause" icon={Pause} small />
      {hasTurns && <CommandButton name="hint" icon={Lightbulb} tip="Show the next move of a win" small />}
      <div ref={track} className="timeline-track">
        <input
          ref={slider}
          type="range"
          aria-label="Timeline"
          min={0}
          onInput={({ currentTarget }) => scrubTo(currentTarget.valueAsNumber)}
          onPointerUp={focusMap}
        />
        {isLost && <span className="timeline-loss" role="img" aria-label="Where the win was lost" />}
      </div>
      <span ref={label} className="timeline-time" aria-hidden />
      <CommandButton name="mute" icon={muted ? VolumeX : Volume2} small />
    </div>
  );
}

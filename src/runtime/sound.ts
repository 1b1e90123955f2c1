import type { Cue } from './run';

/** Notes that follow one another, each a pitch in hertz or a slide between two. */
interface Tune {
  readonly wave: OscillatorType;
  readonly notes: readonly (number | readonly [from: number, to: number])[];
  /** Seconds for each note. */
  readonly length: number;
  readonly volume: number;
}

const TUNES: Partial<Record<Cue, Tune>> = {
  step: { wave: 'triangle', notes: [[150, 90]], length: 0.04, volume: 0.05 },
  push: { wave: 'triangle', notes: [[110, 70]], length: 0.11, volume: 0.14 },
  take: { wave: 'square', notes: [988, 1319], length: 0.07, volume: 0.03 },
  key: { wave: 'square', notes: [784, 988, 1568], length: 0.06, volume: 0.03 },
  open: { wave: 'triangle', notes: [[196, 262], 392], length: 0.1, volume: 0.14 },
  talk: { wave: 'sine', notes: [440, 554, 494], length: 0.05, volume: 0.07 },
  jump: { wave: 'square', notes: [[260, 560]], length: 0.11, volume: 0.025 },
  land: { wave: 'triangle', notes: [[130, 60]], length: 0.06, volume: 0.1 },
  portal: { wave: 'sine', notes: [[220, 1100]], length: 0.26, volume: 0.08 },
  teleport: { wave: 'sine', notes: [[1100, 220]], length: 0.2, volume: 0.08 },
  crash: { wave: 'sawtooth', notes: [[240, 40]], length: 0.2, volume: 0.05 },
  hurt: { wave: 'sawtooth', notes: [[400, 110]], length: 0.24, volume: 0.05 },
  won: { wave: 'triangle', notes: [523, 659, 784, 1047, 1047], length: 0.11, volume: 0.14 },
  lost: { wave: 'triangle', notes: [392, 330, [262, 196]], length: 0.2, volume: 0.14 },
};

/** Made at the first sound, since a browser allows none before the user has done something. */
let audio: AudioContext | undefined;

export function playCues(cues: readonly Cue[]): void {
  for (const tune of [...new Set(cues)].flatMap((cue) => TUNES[cue] ?? [])) {
    audio ??= new AudioContext();
    if (audio.state === 'suspended') void audio.resume();
    for (const [index, note] of tune.notes.entries()) {
      const [from, to] = typeof note === 'number' ? [note, note] : note;
      const start = audio.currentTime + index * tune.length;
      const end = start + tune.length;
      const oscillator = new OscillatorNode(audio, { type: tune.wave });
      const gain = new GainNode(audio);
      oscillator.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
      gain.gain.setValueAtTime(tune.volume, start).linearRampToValueAtTime(0, end);
      oscillator.connect(gain).connect(audio.destination);
      oscillator.start(start);
      oscillator.stop(end);
    }
  }
}

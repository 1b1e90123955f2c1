import './player.css';
import './icons.css';
import './menus.css';
import { imagesOf } from '../level/images';
import { Art } from '../render/art';
import type { Platform } from '../render/platform';
import { watchGamepads } from '../runtime/gamepad';
import { startLoop } from '../runtime/loop';
import { loadSound, playCues, playMusic, setVolume } from '../runtime/sound';
import { button, element, iconButton } from './dom';
import { GameSession } from './gameSession';
import { keyboardOf, listenToInput } from './input';
import { MenuView } from './menuView';
import type { SharedGame } from './pack';
import { floatingPanel, scorePanel } from './panels';
import { progressStore } from './progress';
import { Screen } from './screen';

export interface MountOptions {
  /** More buttons, by label. */
  readonly actions?: Record<string, () => void>;
  /** No progress is read or kept. */
  readonly isTrial?: boolean;
}

/**
 * Runs a game that fills `root`, until the returned function is called. Rejects, with a sentence for the user, when
 * the first level cannot be played.
 */
export async function mountGame(
  root: HTMLElement,
  game: SharedGame,
  platform: Platform,
  { actions = {}, isTrial }: MountOptions = {},
): Promise<() => void> {
  const store = progressStore(game, () => (isTrial ? undefined : localStorage));
  const [gameSession, art] = [new GameSession(game, store), new Art(platform)];
  art.sprites = game.sprites;
  await art.load([game.sprites, ...[...game.levels.values()].flatMap(imagesOf)]);
  for (const file of game.sounds.values()) void loadSound(file);
  const [screen, menu] = [new Screen(art), new MenuView(gameSession, art)];
  const keyboard = keyboardOf(gameSession, menu, refresh);
  const [score, floating] = [scorePanel(gameSession, art), floatingPanel(gameSession, keyboard)];
  const map = element('div', { role: 'application', 'aria-label': 'Map', tabindex: '0' }, screen.canvas);
  const mute = iconButton('Mute', gameSession.tap('KeyM'));
  const buttons = element(
    'div',
    { class: 'buttons' },
    iconButton('Rewind', gameSession.tap('Backspace')),
    iconButton('Restart', gameSession.tap('KeyR')),
    iconButton('Zoom', () => (screen.otherZoom = !screen.otherZoom)),
    mute,
    iconButton('Pause', gameSession.tap('KeyP')),
    ...Object.entries(actions).map(([label, run]) => button(label, run)),
  );
  const page = element(
    'div',
    { class: 'game-page' },
    element('header', {}, ...score.elements, buttons),
    element('main', {}, map, element('div', { class: 'over' }, ...floating.elements), menu.element),
  );
  const focus = (): void => (menu.current ?? map).focus();
  function onClick({ detail }: MouseEvent): void {
    refresh();
    // After a click the keys go to the game again. A button that was pressed by key keeps the focus.
    if (detail > 0 || !page.contains(document.activeElement)) focus();
  }
  root.replaceChildren(page);

  function refresh(): void {
    const { muted, volume } = gameSession.progress;
    page.dataset.scene = gameSession.scene;
    score.update();
    floating.update();
    if (menu.update()) focus();
    mute.ariaPressed = String(muted);
    setVolume(muted ? 0 : volume);
    playCues(gameSession.takeCues(), (name) => game.sounds.get(name));
    playMusic(gameSession.music);
  }
  function frame(ms: number): void {
    gameSession.advance(ms);
    refresh();
    const size = { width: map.clientWidth, height: map.clientHeight };
    const isBackdrop = ['title', 'levels', 'message', 'ending'].includes(gameSession.scene);
    if (size.width * size.height > 0) screen.draw(gameSession.session.run, size, ms, isBackdrop);
  }
  frame(0);
  const controller = new AbortController();
  page.addEventListener('click', onClick, { signal: controller.signal });
  listenToInput(gameSession, keyboard, screen, { signal: controller.signal });
  const stops = [watchGamepads(keyboardOf(gameSession, menu, refresh, true)), startLoop(frame)];
  return () => {
    controller.abort();
    for (const stop of stops) stop();
    playMusic(undefined);
    setVolume(1);
    page.remove();
  };
}

// Plays the turkey game inside the hand-in's page, and records what its table shows.

import type { Watcher } from '../probe/watcher.ts';
import type { Log, Probe } from '../sandbox.ts';

export interface Round {
  /** The picture to click, from 1. */
  place: number;
  /** What `Math.random` gives until this round's explosion. */
  random: number;
}

/** What the page's table shows at one moment. */
export interface Frame {
  /** Milliseconds since the click. */
  time: number;
  day: string;
  pictures: string[];
  message: string;
  alert?: string;
}

export interface TableShape {
  rows: { texts: string[]; pictures: number; hasId: boolean; isVisible: boolean }[];
  pictures: { hasId: boolean; hasOnclick: boolean; isVisible: boolean }[];
}

/** The loading of the page, or one round. It has a frame for each change and each alert. */
type Scene = Log & { frames: Frame[] };

export interface Recording {
  load: Scene;
  table: TableShape;
  rounds: Scene[];
}

/** Only the text of the two functions gets into the page, so they can use nothing else from here. */
export function probeFor(rounds: Round[]): Probe {
  const table = `(${watchTable})(watcher.host.meantUrl)`;
  return { code: `(watcher) => (${record})(${JSON.stringify(rounds)}, watcher, ${table})` };
}

async function record(rounds: Round[], watcher: Watcher, table: TableWatch): Promise<Recording> {
  const [LOAD_TIME, ROUND_TIME, CLICK_TIME, MOST_FRAMES] = [1000, 8000, 100, 200];
  const runClock = watcher.stopClock();
  let startedAt = Date.now();
  const elapsed = (): number => Date.now() - startedAt;
  let frames: Frame[] = [];
  let drawnRound = 0;
  const { random } = Math;
  Math.random = () => rounds[drawnRound]?.random ?? random();

  const takeFrame = (alert?: string): boolean => {
    const frame = { ...table.look(), alert, time: elapsed() };
    const looks = (one?: object): string => JSON.stringify({ ...one, time: 0 });
    const isNew = alert !== undefined || looks(frame) !== looks(frames.at(-1));
    if (isNew && frames.length < MOST_FRAMES) frames.push(frame);
    return isNew;
  };
  watcher.onAlert = takeFrame;

  const scene = async (duration: number, onChange?: () => void): Promise<Scene> => {
    const log = await runClock(duration, () => takeFrame() && onChange?.());
    const finished = { ...log, frames };
    [frames, startedAt] = [[], Date.now()];
    return finished;
  };

  await watcher.loaded;
  const recording: Recording = { load: await scene(LOAD_TIME), table: table.shape(), rounds: [] };
  for (const [index, { place }] of rounds.entries()) {
    // A page that hangs can be played no further.
    if ((recording.rounds.at(-1) ?? recording.load).endless) break;
    drawnRound = index;
    table.click(place);
    // A page may draw the next place as soon as this round's explosion is on show.
    const moveOn = (): void => {
      if (elapsed() > CLICK_TIME) drawnRound = index + 1;
    };
    recording.rounds.push(await scene(ROUND_TIME, moveOn));
  }
  return recording;
}

interface TableWatch {
  shape(): TableShape;
  look(): Omit<Frame, 'time'>;
  click(place: number): void;
}

/** Reads the game's table as a player sees it. `meantUrl` gives a picture's address in the hand-in. */
function watchTable(meantUrl: (address: string) => string): TableWatch {
  const PICTURE = 'img, input[type="image"]';
  const TRANSPARENT = 'rgba(0, 0, 0, 0)';

  const table = (): HTMLTableElement | undefined => {
    const tables = [...document.querySelectorAll('table')];
    return tables.findLast((one) => one.querySelectorAll(PICTURE).length >= 4) ?? tables[0];
  };
  const rows = (): HTMLTableRowElement[] => [...(table()?.rows ?? [])];
  const pictures = (): HTMLImageElement[] => [
    ...(table()?.querySelectorAll<HTMLImageElement>(PICTURE) ?? []),
  ];

  /** The visible text. Capitals that only the style sheet adds are not held against it. */
  const textOf = (element?: HTMLElement): string => {
    const inputs = [...(element?.querySelectorAll('input') ?? [])].map(({ value }) => value);
    const [shown, written] = [element?.innerText, element?.textContent].map((text) =>
      [text, ...inputs].join(' ').replace(/\s+/g, ' ').trim().slice(0, 200),
    );
    return shown.toLowerCase() === written.toLowerCase() ? written : shown;
  };

  const isShown = (element: Element): boolean =>
    element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true });

  /** A picture that did not load has no size, but that is a finding of another rule. */
  const isPictureVisible = (picture: HTMLImageElement): boolean => {
    const { width, height, right, bottom } = picture.getBoundingClientRect();
    return (
      isShown(picture) && (!picture.naturalWidth || Math.min(width, height, right, bottom) > 0)
    );
  };

  /** The plain colour behind an element, or null if there is a picture or a gradient. */
  const backdropOf = (element: Element | null): string | null => {
    if (!element) return 'rgb(255, 255, 255)';
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    if (backgroundImage !== 'none') return null;
    return backgroundColor === TRANSPARENT ? backdropOf(element.parentElement) : backgroundColor;
  };

  const isLegible = (element: Element): boolean => {
    const { color, fontSize, textShadow, webkitTextStrokeWidth } = getComputedStyle(element);
    const backdrop = backdropOf(element);
    const isOutlined = textShadow !== 'none' || parseFloat(webkitTextStrokeWidth) > 0;
    const standsOut = backdrop === null || ![backdrop, TRANSPARENT].includes(color);
    return isShown(element) && parseFloat(fontSize) > 0 && (standsOut || isOutlined);
  };

  const isTextVisible = (row: Element): boolean => {
    const hasText = (node: Node): boolean => node instanceof Text && node.data.trim() !== '';
    const holders = [...row.querySelectorAll('*')].filter((one) =>
      [...one.childNodes].some(hasText),
    );
    return holders.length === 0 || row.querySelector(PICTURE) !== null || holders.some(isLegible);
  };

  return {
    click: (place) => pictures()[place - 1]?.click(),
    look: () => ({
      day: textOf(rows()[0]),
      pictures: pictures().map(({ src }) =>
        meantUrl(src)
          .replace(/[?#].*/s, '')
          .slice(0, 500),
      ),
      message: textOf(rows().at(-1)),
    }),
    shape() {
      // A page that fades in is judged by how it ends up.
      for (const animation of document.getAnimations()) {
        const isFinite = animation.effect?.getComputedTiming().endTime !== Infinity;
        if (isFinite) animation.finish();
        else animation.cancel();
      }
      return {
        rows: rows().map((row) => ({
          texts: [...row.cells].map(textOf).filter(Boolean),
          pictures: row.querySelectorAll(PICTURE).length,
          hasId: row.matches('[id], :has([id])'),
          isVisible: isTextVisible(row),
        })),
        pictures: pictures().map((picture) => ({
          hasId: picture.closest('td, th')?.matches('[id], :has([id])') === true,
          hasOnclick: picture.matches('[onclick], td [onclick] *, td[onclick] *'),
          isVisible: isPictureVisible(picture),
        })),
      };
    },
  };
}

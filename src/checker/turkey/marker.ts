// Compares the recording of a turkey game with the assignment. Students choose their own names, so the
// pictures are known by their parts: the pumpkin is what the page opens with, and so on.

import { ASK, DIED, EXPLOSION_TIME, GOOD_LUCK, HIDING_TIME, LIVED } from '../../rules/turkey.ts';
import { plural } from '../../rules/words.ts';
import { pathOf } from '../address.ts';
import { baseName } from '../intake/names.ts';
import type { Frame, Round, TableShape } from './probe.ts';
import type { Fault, Line, Picture } from './words.ts';

/** Deaths on days 1, 2, 3 and 2. The draws try both ends of each place's share of Math.random. */
export const ROUNDS: Round[] = [
  { place: 1, random: 0.001 },
  { place: 2, random: 0.501 },
  { place: 3, random: 0.749 },
  { place: 4, random: 0.249 },
  { place: 1, random: 0.251 },
  { place: 4, random: 0.999 },
  { place: 3, random: 0.751 },
  { place: 2, random: 0.499 },
];

/** Milliseconds by which a delay may run over, such as by waiting for one animation frame. */
const SLACK = 20;
const fileNameOf = (url: string): string => baseName(pathOf(url) ?? url);
const looksOf = ({ pictures, message }: Frame): string => String([pictures, message]);
const alertsIn = (frames: Frame[]): Frame[] => frames.filter(({ alert }) => alert !== undefined);

export class Marker {
  /** The first fault of each line, in the order in which they showed. */
  readonly faults = new Map<Line, Fault>();
  readonly pictures: Partial<Record<Picture, string>> = {};
  /** Set when the game has gone so far astray that further rounds would only add noise. */
  isLost = false;
  readonly #tried = new Set<Line>();
  #day = 1;
  #atRest?: Frame;
  /** 0 if the alert counts the day of death, 1 if it does not. The first death decides. */
  #uncounted?: number;

  /** A line that the game never reached is not met. */
  linesMet(): Line[] {
    return [...this.#tried].filter((line) => !this.faults.has(line));
  }

  judgeTable({ rows, pictures }: TableShape, isInHtml: boolean): void {
    if (rows.length === 0) return this.#giveUp('behaviour/table', { code: 'no-table' });
    if (pictures.length !== 4) {
      return this.#giveUp('behaviour/table', { code: 'picture-count', count: pictures.length });
    }
    this.#expect('behaviour/table', isInHtml, { code: 'table-by-script' });
    this.#expect('behaviour/table', rows.length === 4, { code: 'row-count', count: rows.length });
    this.#expect('behaviour/table', rows[1]?.pictures === 4, { code: 'pictures-misplaced' });
    const numbers = rows[2]?.texts.join(' ');
    this.#expectText('behaviour/table', 'At the start the third row', numbers, '1 2 3 4');

    const hasIds = [rows[0], rows.at(-1)!, ...pictures].every(({ hasId }) => hasId);
    this.#expect('behaviour/ids', hasIds, { code: 'no-id' });
    const hasHandlers = pictures.every(({ hasOnclick }) => hasOnclick);
    this.#expect('behaviour/onclick', hasHandlers, { code: 'no-onclick' });
  }

  judgeOpening({ rows, pictures }: TableShape, frames: Frame[]): void {
    const when = 'At the start';
    const parts = (['pictures', 'text'] as const).filter((part) =>
      (part === 'text' ? rows : pictures).some(({ isVisible }) => !isVisible),
    );
    const count = alertsIn(frames).length;
    const opening = (this.#atRest = frames.at(-1)!);
    this.pictures.pumpkin = opening.pictures[0];
    this.#expect('behaviour/opening', parts.length === 0, { code: 'invisible', parts });
    this.#expect('behaviour/opening', count === 0, { code: 'alert-count', when, count, due: 0 });
    this.#expectText('behaviour/opening', `${when} the first row`, opening.day, 'Day 1');
    this.#expectRest('behaviour/opening', when, opening);
  }

  /** Judges the recording of ROUNDS[index]. */
  judgeRound(index: number, frames: Frame[]): void {
    const round = ROUNDS[index];
    const click = `After a click on picture ${round.place}`;
    if (frames.every((frame) => looksOf(frame) === looksOf(this.#atRest!))) {
      return this.#giveUp('behaviour/hiding', { code: 'no-response', place: round.place });
    }
    const hiding = frames.findLast(({ time }) => time <= SLACK)!;
    const isNews = ({ message }: Frame): boolean => [DIED, LIVED].includes(message);
    if (isNews(hiding)) {
      const delay = frames.find(isNews)!.time;
      const early: Fault = { code: 'wrong-delay', of: 'hiding', delay, due: HIDING_TIME };
      return this.#giveUp('behaviour/hiding-time', delay ? early : { code: 'explosion-at-once' });
    }
    this.#expectText('behaviour/good-luck', `${click} the message`, hiding.message, GOOD_LUCK);
    this.#expectPicture('behaviour/hiding', click, hiding, 'hide', round.place);

    const start = frames.find(({ time }) => time > SLACK)?.time ?? NaN;
    const explosion = frames.findLast(
      ({ time, alert, message }) =>
        time >= start && time <= start + SLACK && alert === undefined && message !== ASK,
    );
    if (!explosion) {
      const hasEnded = frames.at(-1)!.message === ASK;
      return this.#giveUp('behaviour/explosion', {
        code: hasEnded ? 'ending-at-once' : 'no-explosion',
      });
    }
    this.#expectDelay('hiding', start, HIDING_TIME);
    const hidingPlace = this.#oddPlace(hiding) ?? round.place;
    const died = this.#judgeExplosion(hidingPlace, round.random, explosion);

    const ending = frames.slice(frames.indexOf(explosion) + 1);
    if (ending.length === 0) return this.#giveUp('behaviour/explosion-time', { code: 'no-ending' });
    this.#expectDelay('explosion', ending[0].time - start, EXPLOSION_TIME);
    this.#judgeEnding(died, explosion, alertsIn(frames), ending.at(-1)!);
  }

  /** The one place that shows no pumpkin. A wrong place is one fault: the rest goes by this one. */
  #oddPlace({ pictures }: Frame): number | undefined {
    const places = pictures.flatMap((url, i) => (url === this.pictures.pumpkin ? [] : i + 1));
    return places.length === 1 ? places[0] : undefined;
  }

  /** Returns whether the turkey died. */
  #judgeExplosion(hide: number, random: number, frame: Frame): boolean {
    const due = Math.floor(random * 4) + 1;
    const place = this.#oddPlace(frame) ?? due;
    const when = `With the turkey in ${hide} and the explosion in ${place},`;
    this.#expect('behaviour/chance', place === due, { code: 'wrong-place', random, place, due });
    this.#expectPicture('behaviour/explosion', when, frame, 'explode', place);
    const died = place === hide;
    this.#expectText('behaviour/news', `${when} the message`, frame.message, died ? DIED : LIVED);
    return died;
  }

  #judgeEnding(died: boolean, explosion: Frame, alerts: Frame[], last: Frame): void {
    const day = this.#day;
    const when = died ? `After a death on day ${day}` : `After surviving day ${day}`;
    const [count, due] = [alerts.length, died ? 1 : 0];
    this.#expect('behaviour/alert', count === due, { code: 'alert-count', when, count, due });
    if (died && count > 0) {
      this.#judgeAlert(when, alerts[0].alert!);
      // A `reset` that is itself wrong is one fault, so the alert need only show what it shows.
      const isReset = looksOf(alerts[0]) === looksOf(last) && looksOf(last) !== looksOf(explosion);
      const behind = `${when}, behind the alert (reset comes first),`;
      if (isReset) this.#tried.add('behaviour/reset-first');
      else this.#expectRest('behaviour/reset-first', behind, alerts[0]);
    }
    this.#day = died ? 1 : day + 1;
    if (died) this.#expectDay('behaviour/restart', `${when}, at the restart,`, last);
    else this.#expectDay('behaviour/next-day', when, last);
    this.#expectRest('behaviour/reset', when, last);
    this.#atRest = last;
  }

  #judgeAlert(when: string, alert: string): void {
    // A page that cannot count its days has been told so already.
    if (this.faults.has('behaviour/next-day') || this.faults.has('behaviour/restart')) return;
    const said = alert.replace(/\s+/g, ' ').trim();
    this.#uncounted ??= Number(/\d+/.exec(said)) === this.#day ? 0 : 1;
    const due = `You survived ${plural(this.#day - this.#uncounted, 'day')}`;
    this.#expectText('behaviour/alert', `${when} the alert`, said, due);
  }

  /** A wrong number is one fault: the count goes on from what was shown. */
  #expectDay(line: Line, when: string, { day: said }: Frame): void {
    this.#expectText(line, `${when} the first row`, said, `Day ${this.#day}`);
    this.#day = Number(/\d+/.exec(said) ?? this.#day);
  }

  /** The pumpkins and the question, as `reset` shows them. */
  #expectRest(line: Line, when: string, { pictures, message }: Frame): void {
    const arePumpkins = pictures.every((url) => url === this.pictures.pumpkin);
    const shown = pictures.map(fileNameOf);
    this.#expect(line, arePumpkins, { code: 'wrong-pictures', when, shown, due: 'pumpkin' });
    this.#expectText(line, `${when} the message`, message, ASK);
  }

  /** One picture of its own for this part, at this place, and pumpkins at the others. */
  #expectPicture(line: Line, when: string, frame: Frame, due: Picture, place: number): void {
    const { pictures } = this;
    const other = due === 'hide' ? 'explode' : 'hide';
    const url = frame.pictures[place - 1] ?? '';
    if (![pictures.pumpkin, pictures[other]].includes(url) && fileNameOf(url) !== `${other}.gif`) {
      pictures[due] ??= url;
    }
    // What a faulty `reset` left behind has had its finding.
    const others = due === 'hide' ? this.#atRest!.pictures : Array(4).fill(pictures.pumpkin);
    const wanted = others.map((rest, i) => (i + 1 === place ? pictures[due] : rest));
    const holds = String(frame.pictures) === String(wanted);
    const shown = frame.pictures.map(fileNameOf);
    this.#expect(line, holds, { code: 'wrong-pictures', when, shown, due, place });
  }

  #expectText(line: Line, subject: string, said = '', due = ''): void {
    this.#expect(line, said === due, { code: 'wrong-text', subject, said, due });
  }

  #expectDelay(of: 'hiding' | 'explosion', delay: number, due: number): void {
    const holds = delay >= due && delay <= due + SLACK;
    this.#expect(`behaviour/${of}-time`, holds, { code: 'wrong-delay', of, delay, due });
  }

  #expect(line: Line, holds: boolean, fault: Fault): void {
    this.#tried.add(line);
    if (!holds && !this.faults.has(line)) this.faults.set(line, fault);
  }

  #giveUp(line: Line, fault: Fault): void {
    this.faults.set(line, fault);
    this.isLost = true;
  }
}

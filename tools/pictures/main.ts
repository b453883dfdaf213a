// npm run pictures: draws the three GIFs and the menu's turkey from parts.svg, and the site's icons.
import { readFileSync, writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import gifenc from 'gifenc';

const [WIDTH, HEIGHT] = [192, 240];
const FRAME_TIME = 70;
const CLEAR = 63; // The palette's last entry: a pixel that stays as it was.
const parts = readFileSync('tools/pictures/parts.svg', 'utf8').match(/<defs>.*<\/defs>/s);

interface Pose {
  turn?: number;
  size?: number;
  fill?: string;
}

const svg = (body: string, box = '0 0 160 200'): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${parts}<use href="#field"/>${body}</svg>\n`;
const put = (
  id: string,
  x: number,
  y: number,
  { turn = 0, size = 1, fill = 'none' }: Pose = {},
): string =>
  `<use href="#${id}" fill="${fill}" transform="translate(${x} ${y}) rotate(${turn}) scale(${size})"/>`;
/** How far `time` is through a step: from 0 to 1. */
const during = (time: number, start: number, end: number): number =>
  Math.min(1, Math.max(0, (time - start) / (end - start)));
const pumpkin = (pose?: Pose): string => put('shell', 80, 182, pose) + put('lid', 80, 107, pose);

/** The lid flies up, the turkey leaps in head first, the lid drops, and two eyes peep out. */
function hide(time: number): string {
  const open = during(time, 0, 240) - during(time, 1080, 1260) + 0.14 * during(time, 1400, 1520);
  const leap = during(time, 60, 780);
  const sink = during(time, 780, 1080);
  const x = -30 + 110 * Math.sin((leap * Math.PI) / 2);
  const y = 110 - 36 * leap - 48 * Math.sin(leap * Math.PI) + 85 * sink;
  const turkey = put('turkey', x, y, { turn: 180 * during(time, 420, 800), size: 1 - 0.4 * sink });
  const aboveRim = '<clipPath id="rim"><path d="M0 0h160v108h-55q-25 14-50 0H0z"/></clipPath>';
  const peeping = time >= 1460;
  return [
    put('shell', 80, 182, { turn: time > 1000 && time < 1400 ? 3 * Math.sin(time / 40) : 0 }),
    open > 0 ? put('hole', 80, 182) : '',
    peeping ? '<rect x="58" y="96" width="44" height="13" rx="5" fill="#4a1d08"/>' : '',
    peeping ? put('eyes', 80, 106) : '',
    peeping ? put('lid', 80, 94) : put('lid', 80 + 50 * open, 107 - 40 * open, { turn: 60 * open }),
    leap < 0.8 ? turkey : `${aboveRim}<g clip-path="url(#rim)">${turkey}</g>`,
  ].join('');
}

/** The pumpkin trembles, cracks and bursts, and leaves a smoking stump. */
function explode(time: number): string {
  if (time < 240) {
    const pose = { turn: 5 * Math.sin(time / 25), size: 1 + time / 2400 };
    return pumpkin(pose) + (time > 60 ? put('cracks', 80, 182, pose) : '');
  }
  const flight = during(time, 200, 1200);
  const flash = Math.sin(Math.PI * during(time, 150, 780));
  const debris = Array.from({ length: 16 }, (_, i) => {
    const x = 80 + (((i * 7) % 16) - 7.5) * 9.5 * Math.sqrt(flight);
    const y =
      140 - (60 + ((i * 37) % 80)) * Math.sin(Math.PI * flight) + (38 + (i % 4) * 5) * flight;
    return put(i % 2 ? 'seed' : 'chunk', x, y, { turn: i * 50 + flight * 400, size: 0.9 });
  });
  const drift = during(time, 500, 1470);
  return [
    put('remains', 80, 182),
    put('smoke', 72, 140 - 70 * drift, { size: 1.2 * Math.sqrt(drift) }),
    put('smoke', 94, 146 - 30 * drift, { size: 0.7 * drift }),
    put('blast', 80, 128, { size: 1.35 * flash, turn: time / 20, fill: '#d33f2e' }),
    put('blast', 80, 128, { size: flash, turn: -time / 30, fill: '#f7c843' }),
    put('blast', 80, 128, { size: 0.55 * flash, fill: '#fff3b0' }),
    ...debris,
    put('lid', 80 + 38 * flight, 107 - 110 * Math.sin(Math.PI * flight) + 76 * flight, {
      turn: 375 * flight,
    }),
  ].join('');
}

function pixels(body: string): Uint8Array {
  const options = {
    fitTo: { mode: 'width' as const, value: WIDTH },
    font: { loadSystemFonts: false },
  };
  return new Uint8Array(new Resvg(svg(body), options).render().pixels);
}

const film = (draw: (time: number) => string, length: number): Uint8Array[] =>
  Array.from({ length: length / FRAME_TIME + 1 }, (_, frame) => pixels(draw(frame * FRAME_TIME)));
const animations = {
  pumpkin: [pixels(pumpkin())],
  hide: film(hide, 1540),
  explode: film(explode, 1470),
};

// One palette for all three, so that nothing changes shade when one picture replaces another.
const palette = gifenc.quantize(
  new Uint8Array(Buffer.concat(Object.values(animations).flat())),
  CLEAR,
);

for (const [name, frames] of Object.entries(animations)) {
  const gif = gifenc.GIFEncoder();
  const indexed = frames.map((frame) => gifenc.applyPalette(frame, palette));
  indexed.forEach((frame, i) => {
    const changes = frame.map((colour, at) => (indexed[i - 1]?.[at] === colour ? CLEAR : colour));
    gif.writeFrame(changes, WIDTH, HEIGHT, {
      palette: i === 0 ? [...palette, [0, 0, 0]] : undefined,
      colorDepth: 6,
      delay: FRAME_TIME,
      repeat: -1,
      dispose: 1,
      transparent: i > 0,
      transparentIndex: CLEAR,
    });
  });
  gif.finish();
  writeFileSync(`assets/${name}.gif`, gif.bytes());
}

const menuPicture = put('turkey', 80, 88, { size: 1.1 }) + put('shell', 80, 182);
writeFileSync('assets/turkey.svg', svg(menuPicture, '0 34 160 160'));

// A phone may cut a home screen's icon to a circle, so the four games keep to its middle.
const tiles = ['turkey', 'chip', 'dots', 'chess'].map((game, i) => {
  const href = `data:image/svg+xml;base64,${readFileSync(`assets/${game}.svg`, 'base64')}`;
  const place = `x="${20 + 31 * (i % 2)}" y="${20 + 31 * (i >> 1)}" width="29" height="29"`;
  return `<svg ${place}><image width="29" height="29" href="${href}"/></svg>`;
});
const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${tiles.join('')}</svg>`;
for (const value of [192, 512]) {
  const drawing = new Resvg(icon, { background: '#f7bd14', fitTo: { mode: 'width', value } });
  writeFileSync(`assets/icon-${value}.png`, drawing.render().asPng());
}

import { clamp } from './draws.mjs';

const cellOf = (side, levelAt) => {
  const levels = Array.from({ length: side * side }, (_, at) =>
    clamp(Math.round(levelAt(at % side, Math.floor(at / side))), 0, 255),
  );
  return `picture:${side}x${side}x1:${Buffer.from(levels).toString('base64')}`;
};

/** Points on an ellipse, from one angle to another in degrees, clockwise on the page. */
const arc = (x, y, across, down, from, to) =>
  Array.from({ length: 13 }, (_, step) => {
    const angle = ((from + ((to - from) * step) / 12) * Math.PI) / 180;
    return [x + across * Math.cos(angle), y + down * Math.sin(angle)];
  });
const path = (text) => text.split(' ').map((point) => point.split(',').map(Number));

/** Strokes in a square from 0 to 10 as a hand might draw them: leaning, bent, and centred on the origin. */
function byHand(strokes, draw, looseness) {
  const [lean, turn, narrow] = [
    draw.normal(0, 0.17 * looseness),
    draw.normal(0, 0.1 * looseness),
    draw.normal(1, 0.13 * looseness),
  ];
  const [bendX, bendY] = [0, 1].map(() => ({ size: draw.normal(0, 0.55 * looseness), phase: draw.uniform(0, 6.3) }));
  return strokes.map((stroke) =>
    stroke.map(([x, y]) => [
      narrow * (x - 5) + lean * (y - 5) + bendX.size * Math.sin(0.6 * y + bendX.phase),
      y - 5 + turn * (x - 5) + bendY.size * Math.sin(0.6 * x + bendY.phase),
    ]),
  );
}

function distanceTo(strokes, x, y) {
  const gaps = strokes.flatMap((stroke) =>
    stroke.slice(1).map(([toX, toY], at) => {
      const [fromX, fromY] = stroke[at];
      const [dx, dy] = [toX - fromX, toY - fromY];
      const along = clamp(((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1), 0, 1);
      return Math.hypot(x - fromX - along * dx, y - fromY - along * dy);
    }),
  );
  return Math.min(...gaps);
}

const DIGITS = [
  [arc(5, 5, 3, 5, -90, 270)],
  [path('5.5,0 5,5 4.5,10')],
  [[...arc(5, 2.7, 2.8, 2.7, 190, 400), ...path('2,10 8.5,10')]],
  [[...arc(4.8, 2.4, 2.8, 2.4, 210, 450), ...arc(4.8, 7.4, 3.2, 2.6, 270, 510)]],
  [path('4.5,0 1.5,6.5 9,6.5'), path('7,1 6.5,10')],
  [[...path('8,0 3,0'), ...arc(4.8, 7, 3.2, 3, 230, 510)]],
  [[...path('7,0 4,2.5'), ...arc(5, 7.2, 2.9, 2.8, 190, -170)]],
  [path('1.5,0 8.5,0 4,10')],
  [arc(5, 2.3, 2.4, 2.3, 90, 450), arc(5, 7.3, 3, 2.7, -90, 270)],
  [[...arc(5, 2.7, 2.8, 2.7, 0, 360), ...path('7.3,6 6,10')]],
];

const digits = {
  file: 'digits.csv',
  seed: 91,
  rowCount: 500,
  row(draw, index) {
    const [size, left, top, pen] = [
      draw.uniform(1, 1.25),
      draw.normal(7.5, 0.9),
      draw.normal(7.5, 0.6),
      draw.uniform(0.6, 1.2),
    ];
    const strokes = byHand(DIGITS[index % 10], draw, 1.3).map((stroke) =>
      stroke.map(([x, y]) => [left + size * x, top + size * y]),
    );
    return { digit: index % 10, picture: cellOf(16, (x, y) => 255 * (pen + 0.5 - distanceTo(strokes, x, y))) };
  },
};

const PLATE = 48;

/** Each gives the change in grey level at a pixel, for a flaw around (left, top). */
const FLAWS = {
  sound: () => () => 0,
  scratch(draw, left, top) {
    const [dx, dy, depth] = [draw.normal(0, 4), draw.uniform(8, 16), draw.uniform(35, 70)];
    const line = [path(`${left - dx},${top - dy} ${left + dx},${top + dy}`)];
    return (x, y) => depth * Math.exp(-(distanceTo(line, x, y) ** 2));
  },
  pits(draw, left, top) {
    const pits = Array.from({ length: 14 }, () => [draw.normal(left, 4), draw.normal(top, 4), draw.uniform(35, 70)]);
    return (x, y) => -pits.reduce((sum, [u, v, depth]) => sum + depth * Math.exp(-((x - u) ** 2 + (y - v) ** 2)), 0);
  },
  scale(draw, left, top) {
    const [across, down, depth] = [draw.uniform(4, 8), draw.uniform(5, 9), draw.uniform(25, 50)];
    return (x, y) => -depth * Math.exp(-((((x - left) / across) ** 2 + ((y - top) / down) ** 2) ** 2));
  },
};

const surfaces = {
  file: 'steel-surface.csv',
  seed: 92,
  rowCount: 80,
  row(draw, index) {
    const surface = Object.keys(FLAWS)[index % 4];
    const flaw = FLAWS[surface](draw, draw.uniform(9, PLATE - 9), draw.uniform(9, PLATE - 9));
    const [light, slope] = [draw.normal(135, 10), draw.normal(0, 0.15)];
    const rollMarks = Array.from({ length: PLATE }, () => draw.normal(0, 2));
    return {
      surface,
      picture: cellOf(PLATE, (x, y) => light + slope * (y - PLATE / 2) + rollMarks[x] + draw.normal(0, 4) + flaw(x, y)),
    };
  },
};

const GESTURES = {
  circle: [arc(5, 5, 5, 5, -90, -450)],
  tick: [path('0,6 3,10 10,0')],
  zigzag: [path('0,0 10,0 0,10 10,10')],
  right: [path('0,5 5,5 10,5')],
  left: [path('10,5 5,5 0,5')],
  cross: [path('0,0 10,10'), path('10,0 0,10')],
  pinch: [path('0,10 4,6'), path('10,0 6,4')],
  spread: [path('4,6 0,10'), path('6,4 10,0')],
};

const gestures = {
  file: 'gestures.csv',
  seed: 93,
  rowCount: 96,
  row(draw, index) {
    const gesture = Object.keys(GESTURES)[index % 8];
    const [size, left, top] = [draw.uniform(10, 24), draw.normal(200, 25), draw.normal(200, 25)];
    const strokes = byHand(GESTURES[gesture], draw, 1).map((stroke) =>
      stroke.flatMap(([x, y]) => [left + size * x, top + size * y].map(Math.round)).join(' '),
    );
    return { gesture, strokes: `strokes:${strokes.join('/')}` };
  },
};

export const pictureSimulations = [surfaces, digits, gestures];

import { round } from './draws.mjs';

/** Wetter soil sheds more of the rain, which then drains through a chain of linear stores. */
function catchment({ capacity, drying, drainage, stores }) {
  const held = new Array(stores).fill(0);
  let soil = capacity / 2;
  return (rain) => {
    let flow = rain * (soil / capacity) ** 2;
    soil = Math.min(capacity, soil + rain - flow) * (1 - drying);
    const outflow = drainage * held[stores - 1];
    for (let store = 0; store < stores; store++) {
      const leaving = drainage * held[store];
      held[store] += flow - leaving;
      flow = leaving;
    }
    return outflow;
  };
}

const headwater = catchment({ capacity: 120, drying: 0.03, drainage: 0.45, stores: 1 });
const valley = catchment({ capacity: 150, drying: 0.03, drainage: 0.35, stores: 1 });
let arriving = 20;

/** Five years of a monsoon river. The upstream gauge's water reaches the reservoir a day later. */
export const reservoirInflow = {
  file: 'reservoir-inflow.csv',
  seed: 24,
  rowCount: 1826,
  row: (draw, index) => {
    const summer = (1 - Math.cos((2 * Math.PI * (index - 15)) / 365.25)) / 2;
    const rain = draw.chance(0.15 + 0.3 * summer) ? draw.logNormal(4 + 8 * summer, 0.8) : 0;
    const upstream = 20 + 22 * headwater(rain * draw.logNormal(1, 0.25));
    const inflow = arriving + 12 + 35 * valley(rain * draw.logNormal(1, 0.1));
    arriving = upstream;
    return {
      date: new Date(Date.UTC(2019, 0, 1 + index)).toISOString().slice(0, 10),
      rainfall: round(rain, 1),
      upstream: round(draw.logNormal(upstream, 0.02), 1),
      inflow: round(draw.logNormal(inflow, 0.02), 1),
    };
  },
};

const STATIONS = [
  { station: 'A', longitude: 112.1, latitude: 29.62, bed: 36, levee: 40.1 },
  { station: 'B', longitude: 112.34, latitude: 29.5, bed: 33, levee: 37.45 },
  { station: 'C', longitude: 112.55, latitude: 29.56, bed: 30, levee: 35.5 },
  { station: 'D', longitude: 112.8, latitude: 29.41, bed: 27, levee: 33 },
].map((station, reach) => ({
  ...station,
  flow: catchment({ capacity: 90, drying: 0.02, drainage: 0.3, stores: 2 + (reach >> 1) }),
}));
const STEPS = 488;
const storm = { isOn: false, rain: 0 };

/** A flood season in six-hour steps at four stations down one river. It ends as a storm's flood is rising. */
export const riverLevel = {
  file: 'river-level.csv',
  seed: 25,
  rowCount: STEPS * STATIONS.length,
  row: (draw, index) => {
    const step = Math.floor(index / STATIONS.length);
    const { station, longitude, latitude, bed, levee, flow } = STATIONS[index % STATIONS.length];
    if (index % STATIONS.length === 0) {
      storm.isOn = draw.chance(storm.isOn ? 0.75 : 0.07);
      storm.rain = step >= STEPS - 6 ? draw.uniform(14, 20) : storm.isOn ? draw.logNormal(10, 0.7) : 0;
    }
    const level = bed + 1.1 * (0.6 + flow(storm.rain)) ** 0.6;
    return {
      station,
      time: new Date(Date.UTC(2024, 4, 1, 6 * step)).toISOString().slice(0, 16).replace('T', ' '),
      rainfall: round(storm.rain * draw.logNormal(1, 0.1), 1),
      level: round(draw.normal(level, 0.01), 2),
      levee,
      longitude,
      latitude,
    };
  },
};

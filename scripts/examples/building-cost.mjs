import { clamp, logistic, round } from './draws.mjs';

// Frame cost per square metre at ground level, and how steeply it climbs with height.
const STRUCTURES = {
  masonry: { base: 620, climb: 14 },
  frame: { base: 820, climb: 2.6 },
  'shear wall': { base: 1080, climb: 0.55 },
  steel: { base: 1400, climb: 0.2 },
};
const FINISHES = { basic: 260, standard: 520, high: 1050 };

function structureFor(storeys, draw) {
  if (storeys <= 6) return draw.pick({ masonry: 4, frame: 4, 'shear wall': 1, steel: 1 });
  return draw.pick({ frame: storeys <= 18 ? 5 : 0, 'shear wall': 4, steel: 2 });
}

/** Cost per square metre of a building: frame, facade, lifts, basement and foundations. */
export const buildingCost = {
  file: 'building-cost.csv',
  seed: 11,
  rowCount: 400,
  row: (draw) => {
    const storeys = round(clamp(draw.logNormal(9, 0.75), 1, 40));
    const footprint = clamp(draw.logNormal(800, 0.7), 120, 5000);
    const storeyHeight = round(draw.uniform(2.8, 4.2), 1);
    const basements = Number(draw.pick(storeys <= 6 ? { 0: 6, 1: 3, 2: 1 } : { 0: 1, 1: 4, 2: 3, 3: 1 }));
    const bearing = round(clamp(draw.logNormal(190, 0.4), 70, 480));
    const seismic = Number(draw.pick({ 6: 3, 7: 4, 8: 3 }));
    const structure = structureFor(storeys, draw);
    const finish = draw.pick({ basic: 3, standard: 5, high: 2 });

    const { base, climb } = STRUCTURES[structure];
    const frame = (base + climb * storeys ** 1.8) * (1 + 0.02 * 2 ** (seismic - 6) * Math.sqrt(storeys));
    const wallPerFloorArea = (4.6 * storeyHeight) / Math.sqrt(footprint);
    const facade = wallPerFloorArea * (350 + FINISHES[finish]);
    const roof = 700 / storeys;
    const lifts = 190 * logistic(2 * (storeys - 6.5));
    const basement = (2100 * basements ** 1.4) / (storeys + basements);
    const piles = 420 * logistic(3 * ((16 * storeys) / bearing - 1));
    const cost = (frame + facade + roof + lifts + basement + piles + FINISHES[finish]) * draw.logNormal(1, 0.025);
    return {
      floor_area: round(footprint * storeys),
      storeys,
      storey_height: draw.orMissing(storeyHeight, 0.015),
      basements,
      soil_bearing: draw.orMissing(bearing, 0.03),
      seismic_intensity: seismic,
      structure,
      finish,
      cost: round(cost),
    };
  },
};

import { clamp, logistic, round } from './draws.mjs';

const GRADES = ['1 normal', '2 watch', '3 substandard', '4 doubtful', '5 loss'];

/** Three ratios each of liquidity, profit and turnover. Weakness in either of the first two outweighs strength elsewhere. */
const creditRisk = {
  file: 'credit-risk.csv',
  seed: 31,
  rowCount: 240,
  row: (draw) => {
    const [liquidity, profit, turnover] = [draw.normal(), draw.normal(), draw.normal()];
    const strength = Math.min(liquidity, profit) + 0.5 * (1 - Math.abs(turnover)) + draw.normal(0, 0.08);
    const blurred = (factor) => factor + draw.normal(0, 0.2);
    // A misplaced decimal point.
    const slip = draw.chance(0.02) ? 10 : 1;
    return {
      current_ratio: round(slip * (1.7 + 0.4 * blurred(liquidity)), 2),
      quick_ratio: round(1.1 + 0.28 * blurred(liquidity), 2),
      debt_ratio: round(55 - 11 * blurred(liquidity), 1),
      return_on_assets: round(5 + 3.5 * blurred(profit), 1),
      return_on_equity: round(10 + 7 * blurred(profit), 1),
      net_margin: round(7 + 5 * blurred(profit), 1),
      asset_turnover: round(0.9 + 0.22 * blurred(turnover), 2),
      stock_turnover: round(6 + 1.5 * blurred(turnover), 1),
      receivable_turnover: round(8 + 2 * blurred(turnover), 1),
      grade: GRADES[[0.25, -0.3, -0.8, -1.35].filter((cut) => strength < cut).length],
    };
  },
};

/** Customers leave when they are new and unbound, complain often, or pay much for a plan that they hardly use. */
const telecomChurn = {
  file: 'telecom-churn.csv',
  seed: 32,
  rowCount: 500,
  row: (draw) => {
    const contract = draw.pick({ monthly: 5, yearly: 3, 'two-year': 2 });
    const tenure = round(clamp(draw.logNormal(contract === 'monthly' ? 14 : 30, 0.8), 1, 120));
    const fee = round(draw.logNormal(85, 0.4));
    const data = round(draw.logNormal(12, 0.8), 1);
    const complaints = Math.floor(draw.logNormal(0.9, 0.9));
    const risks = [contract === 'monthly' && tenure < 10, complaints >= 3, fee > 100 && data < 9];
    return {
      tenure,
      contract,
      fee,
      minutes: round(draw.logNormal(260, 0.6)),
      data: draw.orMissing(data, 0.02),
      complaints,
      churn: draw.chance(logistic(-3.2 + 4.6 * risks.filter(Boolean).length)) ? 'yes' : 'no',
    };
  },
};

/** Passages a day, days seen in a month, checkpoints visited, and the shares at night, in rush hours and at stations. */
const HABITS = {
  private: [5, 19, 7, 6, 55, 3],
  taxi: [48, 29, 42, 26, 24, 17],
  goods: [14, 23, 13, 38, 12, 2],
};

/** One private car in twenty is driven much like a taxi. */
const taxiPassages = {
  file: 'taxi-passages.csv',
  seed: 33,
  rowCount: 600,
  row: (draw, index) => {
    const registered = draw.pick({ private: 5, taxi: 3, goods: 2 });
    const plies = registered === 'private' && draw.chance(0.05);
    const activity = draw.logNormal(plies ? 0.9 : 1, 0.15);
    const [passages, days, checkpoints, night, rush, stations] = HABITS[plies ? 'taxi' : registered].map((usual) =>
      draw.logNormal(usual, 0.17),
    );
    return {
      plate: `V${1001 + index}`,
      passages: round(activity * passages, 1),
      days: round(Math.min(30, days)),
      checkpoints: round(activity * checkpoints),
      night: round(night, 1),
      rush: round(Math.min(100, rush), 1),
      stations: round(stations, 1),
      registered,
    };
  },
};

const RESPONSES = {
  early: (hour) => 2.4 * (hour / 2) * Math.exp(1 - hour / 2),
  late: (hour) => 2.4 * logistic((hour - 10) / 2.5),
  repressed: (hour) => -2 * (1 - Math.exp(-hour / 3)),
  cyclic: (hour) => -1.6 * Math.sin((2 * Math.PI * hour) / 12),
};

/** Log ratios of expression after a treatment, with some failed spots. */
const geneExpression = {
  file: 'gene-expression.csv',
  seed: 34,
  rowCount: 400,
  row: (draw, index) => {
    const family = draw.pick({ early: 3, late: 3, repressed: 2, cyclic: 2 });
    const amplitude = draw.logNormal(1, 0.2);
    const levels = [1, 2, 4, 6, 9, 12, 16, 24].map((hour) => [
      `h${hour}`,
      draw.orMissing(round(draw.normal(amplitude * RESPONSES[family](hour), 0.3), 2), 0.03),
    ]);
    return { gene: `G${1001 + index}`, ...Object.fromEntries(levels), family };
  },
};

const ikeda = { x: 0.8, y: -0.4 };

/** One coordinate of Ikeda's map, which no low polynomial follows, with a little measuring error. */
const chaoticNoise = {
  file: 'chaotic-noise.csv',
  seed: 35,
  rowCount: 500,
  row: (draw, index) => {
    const { x, y } = ikeda;
    const turn = 0.4 - 6 / (1 + x * x + y * y);
    ikeda.x = 1 + 0.85 * (x * Math.cos(turn) - y * Math.sin(turn));
    ikeda.y = 0.85 * (x * Math.sin(turn) + y * Math.cos(turn));
    return { step: index + 1, signal: round(draw.normal(x, 0.002), 4) };
  },
};

export const learnerSimulations = [creditRisk, telecomChurn, taxiPassages, geneExpression, chaoticNoise];

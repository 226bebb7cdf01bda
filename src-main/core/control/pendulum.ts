import type { Controller, Plant } from './simulate';

/** A uniform rod on a cart. `length` is from the pivot to the rod's centre. The state is θ, θ′, x, x′. */
export interface Rig {
  cartMass: number;
  poleMass: number;
  length: number;
  gravity: number;
}

export function pendulumOn({ cartMass, poleMass: m, length: l, gravity: g }: Rig): Plant {
  const total = cartMass + m;
  return {
    start: [0, 0, 0, 0],
    rates(state, force, _time, into) {
      const [sin, cos] = [Math.sin(state[0]), Math.cos(state[0])];
      const pushed = (force + m * l * state[1] ** 2 * sin) / total;
      into[0] = state[1];
      into[1] = (g * sin - cos * pushed) / (l * (4 / 3 - (m * cos ** 2) / total));
      into[2] = state[3];
      into[3] = pushed - (m * l * into[1] * cos) / total;
    },
    hasFailed: (state) => Math.abs(state[0]) > Math.PI / 2,
  };
}

/** Near upright, θ″ = aθ − bF and x″ = −cθ + dF. */
export function linearised({
  cartMass,
  poleMass: m,
  length: l,
  gravity: g,
}: Rig): Record<'a' | 'b' | 'c' | 'd', number> {
  const inertia = (4 * (cartMass + m)) / 3 - m;
  return { a: ((cartMass + m) * g) / (l * inertia), b: 1 / (l * inertia), c: (m * g) / inertia, d: 4 / (3 * inertia) };
}

/** kp, ki and kd of each loop. */
export interface LoopGains {
  angle: number[];
  position: number[];
}

/** Two fast poles for the angle and a slow, damped pair for the position. The cart integrates, so ki can be 0. */
export function placedGains(rig: Rig): LoopGains {
  const { a, b, c, d } = linearised(rig);
  const [fast, slow] = [1.8 * Math.sqrt(a), 0.33 * Math.sqrt(a)];
  const damping = 2 * 0.85 * slow;
  const [s0, s1] = [(fast * slow) ** 2, 2 * fast * slow ** 2 + fast ** 2 * damping];
  const [s2, s3] = [slow ** 2 + 2 * fast * damping + fast ** 2, damping + 2 * fast];
  const [kp, kd] = [s0, s1].map((coefficient) => coefficient / (a * d - b * c));
  return { angle: [(s2 + a + d * kp) / b, 0, (s3 + d * kd) / b], position: [kp, 0, kd] };
}

/** What both controllers see: θ, θ′, the position's error and x′. */
export const signalsOf = (setPoint: number, position: number, state: ArrayLike<number>): number[] => [
  state[0],
  state[1],
  position - setPoint,
  state[3],
];

export function twoLoops({ angle, position }: LoopGains, step: number): Controller {
  const integrals = [0, 0];
  return (setPoint, measured, state) => {
    const signals = signalsOf(setPoint, measured, state);
    return [angle, position].reduce((force, [kp, ki, kd], loop) => {
      integrals[loop] += signals[2 * loop] * step;
      return force + kp * signals[2 * loop] + ki * integrals[loop] + kd * signals[2 * loop + 1];
    }, 0);
  };
}

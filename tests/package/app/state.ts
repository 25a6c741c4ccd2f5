export const STATES = [
  { progress: "12,5", sweep: 90, startAngle: 45, amount: 1 },
  { progress: 0.3, sweep: undefined, startAngle: undefined, amount: 472 },
];

export const MARKERS = { x: [20, 70], y: [30, 60], size: 16 };

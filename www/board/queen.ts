/**
 * The queen, as an SVG path in a square of 100 by 100: a crown, its five pearls and a base. Every part runs clockwise,
 * so the default fill rule leaves no hole where they overlap.
 */
export const QUEEN_PATH =
  'M28 69 16 35l17 17V25l11.5 24L50 20l5.5 29L67 25v27l17-17-12 34z' +
  'M12 35a5 5 0 0 1 10 0 5 5 0 0 1-10 0zM28.5 25a5 5 0 0 1 10 0 5 5 0 0 1-10 0zM45 21a5 5 0 0 1 10 0 5 5 0 0 1-10 0z' +
  'M61.5 25a5 5 0 0 1 10 0 5 5 0 0 1-10 0zM78 35a5 5 0 0 1 10 0 5 5 0 0 1-10 0z' +
  'M30 73h40a4.5 4.5 0 0 1 0 9H30a4.5 4.5 0 0 1 0-9z';

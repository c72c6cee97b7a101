/** The oldest browsers that the page plays in. public/too-old.js turns older ones away. */
export const FLOOR = { chrome: '100', firefox: '104', safari: '15.4' };

/** The same for the bundler, which lowers the syntax of scripts and styles to it. */
export const TARGET = Object.entries({ ...FLOOR, ios: FLOOR.safari }).map((pair) => pair.join(''));
